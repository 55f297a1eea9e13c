export interface RestRequest {
  /** The path under /api/v1, such as "compare". */
  call: string;
  body: object;
}

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The POSIX shell command that asks a Chainlab server the same question. */
export function curlCommand({ call, body }: RestRequest, page: string): string {
  const url = new URL(`api/v1/${call}`, page).href;
  return `curl ${quote(url)} -H 'Content-Type: application/json' -d ${quote(JSON.stringify(body))}`;
}
