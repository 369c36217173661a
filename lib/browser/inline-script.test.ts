import { inlineCall, scriptJson } from './inline-script';

const HOSTILE = '</script><!-- <script>';

test('text cannot end the script that carries it', () => {
  expect(scriptJson({ name: HOSTILE })).not.toContain('<');
  expect(JSON.parse(scriptJson({ name: HOSTILE }))).toEqual({ name: HOSTILE });
});

test('a call carries its functions and its data', () => {
  const source = inlineCall(
    (shout, text) => shout(text),
    (text) => text.toUpperCase(),
    HOSTILE,
  );
  expect(new Function(`return ${source}`)()).toBe(HOSTILE.toUpperCase());
});
