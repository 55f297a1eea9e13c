import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { curlCommand } from "./curl";

test("a shell passes the curl command's body on unchanged", () => {
  const body = { scalars: ["13'; echo $HOME `id` \"\n"] };
  const command = curlCommand({ call: "recode", body }, "http://localhost/lab/#/chains?k=1");
  const script = `curl() { printf '%s\\n' "$1" "$5"; }; ${command}`;
  const [url, sent = ""] = execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\n");
  expect(url).toBe("http://localhost/lab/api/v1/recode");
  expect(JSON.parse(sent)).toEqual(body);
});
