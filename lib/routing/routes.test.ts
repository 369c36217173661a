import { getRoutes } from './routes';

test('no two routes share a path, even in another letter case', () => {
  const paths = getRoutes().map((route) => route.path.toLowerCase());
  expect(new Set(paths).size).toBe(paths.length);
});

test('the bare post address repeats the newest post', () => {
  expect(getRoutes().find(({ path }) => path === 'blog_details')?.canonical).toBe('blog_details/piste-rules');
});
