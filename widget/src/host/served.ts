import type { ToolName } from "./tools";

/** The adapter adds this tag where it serves only a set of its tools, as on /mcp/search. */
const served = document.querySelector<HTMLMetaElement>('meta[name="gauvendi-tools"]')?.content.split(" ");

/** False for a tool that the server which sent this page leaves out. */
export const canCall = (name: ToolName): boolean => served?.includes(name) ?? true;
