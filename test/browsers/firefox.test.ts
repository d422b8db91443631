import { startFirefox } from './firefox.ts';
import { testScenarios } from './scenarios.ts';

testScenarios(startFirefox);
