import { startWebKit } from './webkit.ts';
import { testScenarios } from './scenarios.ts';

testScenarios(startWebKit);
