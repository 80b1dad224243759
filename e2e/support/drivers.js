// Starts a WebDriver session in each browser that Playwright can drive only in a build of its own.
import { Capabilities, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const drivers = {
  firefox: () =>
    firefox.Driver.createSession(
      new firefox.Options().addArguments("-headless").setBinary(process.env.FIREFOX_PATH),
      new firefox.ServiceBuilder(process.env.GECKODRIVER).build(),
    ),

  async webkit() {
    const port = await findFreePort();
    const args = [`--port=${port}`];
    const service = new DriverService("WebKitWebDriver", { port, args, hostname: "127.0.0.1" });
    const executor = new Executor(new HttpClient(await service.start()));
    return WebDriver.createSession(executor, new Capabilities(), () => service.kill());
  },
};
