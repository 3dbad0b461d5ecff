// React comes as CommonJS. esbuild would wrap each of its files in a function, which a browser parses twice, and
// copy React's exports for every file that imports them. As ES modules, they cost a page neither before it paints.
import { readFile } from "node:fs/promises";

const FILES = {
  react: "react/cjs/react.production.min.js",
  "react/jsx-runtime": "react/cjs/react-jsx-runtime.production.min.js",
  "react-dom": "react-dom/cjs/react-dom.production.min.js",
  "react-dom/client": "react-dom/cjs/react-dom.production.min.js",
  scheduler: "scheduler/cjs/scheduler.production.min.js",
};

const REQUIRED = /\brequire\("(\w+)"\)/g;
const EXPORTED = /\bexports\.(\w+)=/g;

const namesIn = (source, pattern) => [...new Set(Array.from(source.matchAll(pattern), ([, name]) => name))];

const asModule = (source) => `
  ${namesIn(source, REQUIRED)
    .map((name) => `import required_${name} from "${name}";`)
    .join("")}
  const exports = {};
  ${source.replace(REQUIRED, "required_$1")}
  export default exports;
  export const { ${namesIn(source, EXPORTED).join()} } = exports;`;

/** An esbuild plugin that gives a page React's production files as ES modules. */
export const reactAsModules = {
  name: "react",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${Object.keys(FILES).join("|")})$`) }, ({ path }) => ({
      path: FILES[path],
      namespace: "react",
    }));
    build.onLoad({ filter: /./, namespace: "react" }, async ({ path }) => ({
      contents: asModule(await readFile(new URL(`../node_modules/${path}`, import.meta.url), "utf8")),
    }));
  },
};
