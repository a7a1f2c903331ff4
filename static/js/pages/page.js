import { store } from "../play/storage.js";
import { keepChosenLanguage } from "../ui/language.js";

keepChosenLanguage();
if (store.read("outbox")) import("../ranking/outbox.js").then(({ Outbox }) => new Outbox().flush());
