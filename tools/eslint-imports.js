/** The ESLint rule that keeps the scripts' imports running one way. Stock rules miss JSDoc's. */

import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const SCRIPTS = fileURLToPath(new URL("../static/js", import.meta.url));
const CLIENT = "search/client.js";

/** What a script loads or takes types from, as TypeScript's parser finds it. */
function importsOf(script, text = readFileSync(join(SCRIPTS, script), "utf8")) {
  const found = new Map();
  (function visit(node) {
    const isCall = node.expression?.kind === ts.SyntaxKind.ImportKeyword;
    const isType = ts.isJSDocImportTag(node) || ts.isImportTypeNode(node);
    const name = isCall ? node.arguments?.[0] : (node.moduleSpecifier ?? node.argument?.literal);
    if (name && ts.isStringLiteral(name)) {
      found.set(name.end, { target: join(dirname(script), name.text), isType, at: name.end });
    }
    node.jsDoc?.forEach(visit);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile(script, text, ts.ScriptTarget.Latest));
  return [...found.values()];
}

/** Whether loading one script loads the other. */
function loads(script, other, seen = new Set()) {
  if (script === other) return true;
  if (seen.has(script) || !existsSync(join(SCRIPTS, script))) return false;
  seen.add(script);
  return importsOf(script).some(({ target, isType }) => !isType && loads(target, other, seen));
}

function faultOf(layers, script, { target, isType }) {
  const [from, to] = [script, target].map((path) =>
    Object.keys(layers).find((folder) => path.startsWith(`${folder}/`)),
  );
  if (!from || (from !== to && !layers[from].includes(to))) return "layer";
  if (to === "pages") return "entry";
  if (isType) return undefined;
  if (script === CLIENT || (to === "search" && from !== to && target !== CLIENT)) return "search";
  if (target === "player/storage.js" && from !== "app") return "store";
  return loads(target, script) ? "cycle" : undefined;
}

export default {
  meta: {
    schema: [{ type: "object" }],
    messages: {
      layer: "This folder may not import {{target}}: see the layers in eslint.config.js.",
      entry: "Nothing imports a page's entry.",
      search: "A page loads only search/client.js of the searches, and that loads nothing.",
      store: "Only app/ opens the store.",
      cycle: "{{target}} imports this file again, and a cycle cannot be named by its content.",
    },
  },
  create: (context) => ({
    Program() {
      const { filename, options, sourceCode } = context;
      const script = relative(SCRIPTS, filename);
      for (const each of importsOf(script, sourceCode.text)) {
        const messageId = faultOf(options[0], script, each);
        const loc = sourceCode.getLocFromIndex(each.at);
        if (messageId) context.report({ loc, messageId, data: each });
      }
    },
  }),
};
