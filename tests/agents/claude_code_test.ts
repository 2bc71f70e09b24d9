import { testRealAgent } from "./clients/scenarios.ts";

testRealAgent("claude-code");
testRealAgent("claude-code", { options: ["--warm"] });
