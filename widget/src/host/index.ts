// All that a page may know of its host: ChatGPT's window.openai, the MCP Apps bridge, or a plain browser.
export { callRoute, callTool, connectHost, openLink, requestDisplayMode, tellModel, withTimeout } from "./connection";
export type { Answer } from "./connection";
export { asFailure, Failure, textOf } from "./errors";
export { useHost, useMaxHeight, useOpeningResult, useTool, useWidgetState } from "./hooks";
export type { Loaded, ToolCall } from "./hooks";
export { useOpenAiGlobal } from "./openai";
export { fetchJson, isPlainPage } from "./page";
export { usePicture } from "./pictures";
export type { HostState, ToolInput, ToolResult } from "./state";
