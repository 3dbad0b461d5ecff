import { expectTypeOf, test } from "vitest";
import type { SearchMeta, SearchResult } from "../wire.gen";
import type { callTool } from ".";

// These hold or fail under tsc.
test("a call is typed by the tool's name", () => {
  const stay = { arrival: "2027-03-15", departure: "2027-03-17" };
  expectTypeOf((call: typeof callTool) => {
    // @ts-expect-error: no such tool
    call("find_stay", stay);
    // @ts-expect-error: numberOfAdults is missing
    call("find_stay_options", stay);
    // @ts-expect-error: no such argument
    call("find_stay_options", { ...stay, numberOfAdults: 2, adults: 2 });
    return call("find_stay_options", { ...stay, numberOfAdults: 2 });
  }).returns.resolves.toEqualTypeOf<{ data: SearchResult; meta?: SearchMeta }>();
});
