/** Preloaded into the command: kills it at its nth write to the disk, leaving half of a file that it was writing. */
const fs = require("node:fs");

let left = Number(process.env.KILL_AT);

for (const name of ["writeFile", "copyFile", "rename", "rm"]) {
  const write = fs.promises[name];
  fs.promises[name] = (path, bytes, ...rest) => {
    if (--left > 0) return write(path, bytes, ...rest);
    if (name === "writeFile") fs.writeFileSync(path, bytes.subarray(0, bytes.length / 2));
    return process.kill(process.pid, "SIGKILL");
  };
}
