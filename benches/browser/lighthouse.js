// Lighthouse's four scores with its mobile settings.
import { launch } from "chrome-launcher";
import lighthouse from "lighthouse";

export default async function ({ site }) {
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const chrome = await launch({
    chromeFlags: ["--headless", "--disable-background-networking", ...asRoot],
  });
  try {
    const { lhr } = await lighthouse(site.url, { port: chrome.port });
    console.log(
      Object.values(lhr.categories)
        .map(({ title, score }) => `${title} ${Math.round(score * 100)}`)
        .join(", "),
    );
    for (const { score, title, displayValue } of Object.values(lhr.audits)) {
      if (score !== null && score < 0.9) console.log(`  ${title} ${displayValue ?? ""}`);
    }
  } finally {
    chrome.kill();
  }
}
