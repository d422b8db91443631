// What `npm run deploy` runs, once the web app and the Worker are built. It takes Wrangler's flags.
import { deploy, planDeployment } from './deployment.ts';

try {
  await deploy(planDeployment());
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
