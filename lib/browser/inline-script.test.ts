import { scriptJson } from './inline-script';

const HOSTILE = '</script><!-- <script>';

test('text cannot end the script that carries it', () => {
  expect(scriptJson({ name: HOSTILE })).not.toContain('<');
  expect(JSON.parse(scriptJson({ name: HOSTILE }))).toEqual({ name: HOSTILE });
});
