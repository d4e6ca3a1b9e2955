import axe from "axe-core";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

/** Without these, Chromium calls its maker's hosts on every start. */
const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
/** This list replaces Playwright's own, so it repeats those that call out or upset the driver. */
const unwanted = [
  ...[
    "OptimizationHints",
    "NetworkTimeServiceQuerying",
    "MediaRouter",
    "AimEnabled",
    "PreconnectToSearch",
    "LensOverlay",
  ],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"],
  // The address bar's pop-ups, which take three quarters of the time of opening a window.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
];
const PATIENCE_MS = 25_000;

/** Makes the console's refreshes of up to five seconds come five times as often. */
const HURRY = `{
  const every = setInterval;
  setInterval = (run, ms) => every(run, ms <= 5000 ? ms / 5 : ms);
}`;

/** Chromium, with a record of all that a page must never do. */
export async function launchBrowser(executablePath: string, { isHurried = true } = {}) {
  const args = [...quiet, `--disable-features=${unwanted.join()}`, "--disable-gpu", "--no-first-run"];
  const browser = await chromium.launch({ executablePath, args });
  const misdeeds: string[] = [];
  return {
    /** Opens a window of its own, which may talk to the URL's origin and to `alsoAllowed`. */
    async open(url: string, options: BrowserContextOptions = {}, alsoAllowed?: string) {
      const context = await browser.newContext({ locale: "en-GB", timezoneId: "Asia/Bangkok", ...options });
      const allowed = [new URL(url).origin, alsoAllowed];
      await context.route(
        ({ origin }) => !allowed.includes(origin),
        (route) => {
          misdeeds.push(`a request to ${route.request().url()}`);
          return route.abort();
        },
      );
      await context.exposeFunction("reportViolation", (what: string) => misdeeds.push(`the policy stopped ${what}`));
      await context.addInitScript(
        'addEventListener("securitypolicyviolation", (e) => reportViolation(e.violatedDirective + " " + e.blockedURI))',
      );
      if (isHurried) await context.addInitScript(HURRY);
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => misdeeds.push(`an uncaught error: ${error.message}`));
      await page.goto(url);
      return page;
    },
    /** Closes every window, and gives what they did wrong. */
    async closeWindows() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      return misdeeds.splice(0);
    },
    close: () => browser.close(),
  };
}

/** What axe-core finds wrong with the page as it stands. */
export async function violationsOn(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
}

/** Lets the next matching call reach the coordinator, and loses its reply. */
export const loseReply = (page: Page, url: string) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
