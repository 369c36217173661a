export interface Shared {
  url: string;
  title: string;
  image: string;
}

const withQuery = (url: string, params: Record<string, string>): string => `${url}?${new URLSearchParams(params)}`;

/** Plain links, so that a network learns of a reader only when they click one. */
export function shareLinks({ url, title, image }: Shared): { name: string; href: string }[] {
  return [
    { name: 'Facebook', href: withQuery('https://www.facebook.com/sharer/sharer.php', { u: url }) },
    { name: 'X', href: withQuery('https://x.com/intent/tweet', { url, text: title }) },
    { name: 'LinkedIn', href: withQuery('https://www.linkedin.com/sharing/share-offsite/', { url }) },
    {
      name: 'Pinterest',
      href: withQuery('https://www.pinterest.com/pin/create/button/', { url, media: image, description: title }),
    },
  ];
}
