import { keepChosenLanguage } from "../ui/language.js";

keepChosenLanguage();
