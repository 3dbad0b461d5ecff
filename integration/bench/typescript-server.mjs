// The usual ChatGPT app: one stateless process on the TypeScript SDK. It searches nothing, and returns a recorded reply.
// Usage: node typescript-server.mjs PORT REPLY_FILE [--share-validator]
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { z } from "zod";

const [port, replyFile, tuning] = process.argv.slice(2);
const reply = JSON.parse(readFileSync(replyFile, "utf8"));
// By default the SDK builds a schema validator for each server, and so for each request.
const options = tuning === "--share-validator" ? { jsonSchemaValidator: new AjvJsonSchemaValidator() } : {};

const inputSchema = z.object({
  arrival: z.string(),
  departure: z.string(),
  numberOfAdults: z.number().int(),
  numberOfRooms: z.number().int().optional(),
  childAges: z.array(z.number().int()).optional(),
  featurePriorities: z.array(z.string()).optional(),
  mustHave: z.array(z.string()).optional(),
  maxTotalPrice: z.number().optional(),
  sort: z.enum(["match", "price"]).optional(),
});

// A stateless transport serves one request, and a server has one transport.
createServer(async (request, response) => {
  const server = new McpServer({ name: "recorded-hotel", version: "1" }, options);
  server.registerTool("find_stay_options", { inputSchema }, () => reply);
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  response.on("close", () => server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}).listen(Number(port), "127.0.0.1");
