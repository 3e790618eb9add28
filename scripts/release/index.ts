/** `npm run release -- --url https://…`: makes release/, the site that players install from. */
import { rm } from "node:fs/promises";
import { parseArgs } from "node:util";
import { siteAddress, writeSite } from "./site";

const FOLDER = "release";

async function release() {
  const { values } = parseArgs({ options: { url: { type: "string", default: "" } } });
  const address = siteAddress(values.url);
  await rm(FOLDER, { recursive: true, force: true });
  await writeSite(FOLDER, address);
  console.log(`Copy what ${FOLDER}/ holds to ${address} and send players that address.`);
}

release().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
});
