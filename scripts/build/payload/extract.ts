/** Next ends the body with the payload, in dozens of inline scripts. The first only creates the array. */
const PAYLOAD_SCRIPT =
  /<script>(?:\(self\.__next_f=self\.__next_f\|\|\[\]\)|self\.__next_f)\.push\((.*?)\)<\/script>/gs;

const SEGMENT_TYPES = { start: 0, text: 1 };

/** Separates a page that Next has exported into its HTML and the payload from which React hydrates it. */
export function extractPayload(page: string): { html: string; payload: string } {
  let payload = '';
  const html = page.replace(PAYLOAD_SCRIPT, (_, segment: string) => {
    const [type, text = ''] = JSON.parse(segment) as [number, string?];
    if (!Object.values(SEGMENT_TYPES).includes(type)) throw new Error(`A page's payload has a part of type ${type}.`);
    payload += text;
    return '';
  });
  if (!payload) throw new Error('An exported page has no payload where Next used to write it.');
  return { html, payload };
}
