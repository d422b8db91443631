// What `npm run go-live` runs: from a Cloudflare login to a live site. Every step can be repeated.
// Without a terminal it asks nothing, and sets up Discord if DISCORD_TOKEN is set.
import { confirm, intro, isCancel, log, outro, password } from '@clack/prompts';
import { deploy, planDeployment, type Deployment } from './deployment.ts';
import { connectApplication, DEVELOPER_PORTAL, findApplication } from './discord.ts';
import { formatEndpoint, type Application } from './discord.ts';
import { chooseSiteUrl, waitForStatus } from './live-site.ts';
import { storeSecrets } from './secrets.ts';
import { runWrangler, tryWrangler } from './wrangler.ts';

const { DISCORD_API_URL } = process.env;
const hasTerminal = process.stdin.isTTY && process.stdout.isTTY;

async function ask<Answer>(question: Promise<Answer>): Promise<Exclude<Answer, symbol>> {
  const answer = await question;
  if (isCancel(answer)) throw new Error('Stopped. It is safe to run this command again.');
  return answer as Exclude<Answer, symbol>;
}

function readChosenUrl(): string | undefined {
  const url = process.env.LONGRUN_URL?.trim() || undefined;
  if (url === undefined || (/^https?:\/\//i.test(url) && URL.canParse(url))) return url;
  throw new Error('LONGRUN_URL is not an http or https address: correct it, or leave it unset.');
}

function logIn({ args }: Deployment): void {
  // `whoami` knows no profiles, and needs more rights than a token may have. Deploying checks those.
  const hasProfile = args.everyCommand.some((arg) => arg.startsWith('--profile'));
  if (hasProfile || process.env.CLOUDFLARE_API_TOKEN) return;
  const whoami = tryWrangler(['whoami', '--json', ...args.everyCommand], { capture: true });
  if (whoami.succeeded) return log.success('You are logged in to Cloudflare.');
  if (!hasTerminal) {
    throw new Error(
      'You are not logged in to Cloudflare: run this in a terminal, or set CLOUDFLARE_API_TOKEN.',
    );
  }
  log.step('Log in to Cloudflare in the browser that opens. You can make an account there.');
  runWrangler('You could not be logged in', ['login']);
}

async function chooseApplication(): Promise<Application | undefined> {
  const token = process.env.DISCORD_TOKEN?.trim();
  if (!hasTerminal) return token ? findApplication(token, DISCORD_API_URL) : undefined;
  const message = 'Set up the Discord bot too? (A site that has it already keeps it.)';
  if (!(await ask(confirm({ message, initialValue: Boolean(token) })))) return undefined;
  if (token) return findApplication(token, DISCORD_API_URL);
  log.info(
    `Open ${DEVELOPER_PORTAL} and press New Application.\n` +
      'On its Bot page, press Reset Token and copy the token.',
  );
  for (;;) {
    const pasted = await ask(password({ message: 'Paste the token, or nothing to skip Discord' }));
    if (!pasted) return undefined;
    const application = await findApplication(pasted, DISCORD_API_URL).catch(({ message }: Error) =>
      log.error(message),
    );
    if (application) return application;
  }
}

/** An application has one endpoint, so taking it would cut off the site that has it now. */
async function mayTakeEndpoint({ name, endpoint }: Application, site: string): Promise<boolean> {
  if (endpoint === null || endpoint === formatEndpoint(site)) return true;
  const taken = `The Discord application “${name}” answers from ${endpoint}.`;
  if (hasTerminal) {
    return ask(confirm({ message: `${taken} Move it to this site?`, initialValue: false }));
  }
  log.warn(`${taken} It was left there; to move it, run this in a terminal.`);
  return false;
}

async function goLive(deployment: Deployment): Promise<void> {
  const chosenUrl = readChosenUrl();
  intro('Longrun on Cloudflare');
  log.info(
    'Casual play and plain games fit Cloudflare’s free plan.\n' +
      'Dailies, the server’s solver and Discord need its paid Workers plan.',
  );
  logIn(deployment);
  const found = await chooseApplication();

  log.step('Deploying the solver, the site and its database.');
  const site = chooseSiteUrl(await deploy(deployment), chosenUrl);
  const application = found && (await mayTakeEndpoint(found, site)) ? found : undefined;

  const stored = storeSecrets(deployment, application?.secrets ?? {});
  log.success(stored.length > 0 ? `Stored ${stored.join(', ')}.` : 'The site keeps its secrets.');

  log.step(`Waiting for ${site} to answer. A new address can take a few minutes.`);
  await waitForStatus(new Request(`${site}/health`), 200);

  if (application) {
    const invitation = await connectApplication(application, site);
    log.success(`/solitaire is registered for “${application.name}”. Add it to a server with:`);
    // Bare, so that a terminal can open it whole.
    console.log(`\n${invitation}\n`);
  }
  outro(`Longrun is live at ${site}\n   To update it, run this command again.`);
}

try {
  const deployment = planDeployment();
  await (deployment.isDryRun || deployment.wantsHelp ? deploy(deployment) : goLive(deployment));
} catch (error) {
  console.error(`\n${(error as Error).message}`);
  process.exitCode = 1;
}
