import { testRealAgent } from "./clients/scenarios.ts";

testRealAgent("claude-code");
