import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

test("`npm start` without Excel serves the page and prints its address, open to other origins (office-js 3970)", async () => {
  const server = spawn(process.execPath, ["--import", "tsx", "scripts/start.ts", "--web"], {
    env: { ...process.env, PORT: "0" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const stopped = once(server, "exit");
  try {
    let address;
    for await (const line of createInterface(server.stdout)) {
      address = /http:\/\/localhost:\d+\/taskpane\.html\?sample=player/.exec(line)?.[0];
      if (address) break;
    }
    const page = await (await fetch(address)).text();
    const script = /src="?(pane\/[^"\s>]+)/.exec(page)[1];
    for (const file of [script, "functions.js", "functions.json", "assets/icon-32.png"]) {
      expect([file, (await fetch(new URL(file, address))).status]).toEqual([file, 200]);
    }
    const { headers } = await fetch(new URL("functions.json", address));
    expect(headers.get("access-control-allow-origin")).toBe("*");
  } finally {
    server.kill();
    await stopped;
  }
});
