// All that a page may know of its host: ChatGPT's window.openai, the MCP Apps bridge, or a plain browser.
export { callTool, connectHost, openLink, requestDisplayMode, tellModel } from "./connection";
export { asFailure, Failure } from "./errors";
export * from "./hooks";
export {
  answerIn,
  dropFromAddress,
  fetchInLocale,
  fetchJson,
  isFramed,
  isPlainPage,
  runScript,
  tabMemory,
  tellFramingSite,
} from "./page";
export { canCall } from "./served";
export { localeAskedFor, publish, type HostState, type ToolInput } from "./state";
export type * from "./tools";
