import type { MEDIA_PROBLEMS as English } from './media.en';
import { didYouMean } from './rules.tr';
import { languageName } from './words.tr';

export const MEDIA_PROBLEMS: typeof English = {
  noPhoto: ({ name, guess }) => [
    `"${name}" adında bir fotoğraf yok.`,
    `${didYouMean(guess)}Başka bir fotoğraf seçin ya da bu fotoğrafı yükleyin.`,
  ],
  emptyAlbum: ({ name, guess }) => [
    `"${name}" klasöründe hiç fotoğraf yok.`,
    `${didYouMean(guess)}En az bir fotoğraf ekleyin.`,
  ],
  subfolder: ({ above }) => [
    `"${above}" yalnızca doğrudan içinde duran fotoğrafları gösterir; bu alt klasördekileri göstermez.`,
    `Fotoğrafları "${above}" klasörüne taşıyın.`,
  ],
  noAlt: ({ names, languages }) => [
    `Şu fotoğrafların ${languages.map(languageName).join(', ')} açıklaması yok: ${names.join(', ')}. Fotoğrafı göremeyen misafirler yalnızca genel bir ifade duyar.`,
    'Fotoğrafta ne göründüğünü kısaca yazın.',
  ],
  twinPhoto: ({ other }) => [
    `Büyük-küçük harf ve uzantı dışında aynı adı taşıyan bir fotoğraf daha var: ${other}.`,
    'Birinin adını değiştirin ya da birini silin.',
  ],
  notAPicture: () => [
    'Bu tür dosyalar sitede gösterilmez.',
    'JPEG, PNG, WebP, AVIF, TIFF ya da HEIC olarak kaydedin veya fotoğraf klasörlerinden çıkarın.',
  ],
  noPublicFile: ({ address, guess }) => [
    `"${address}" adında bir dosya yok.`,
    `${didYouMean(guess)}Dosyayı yükleyin ya da adının geçtiği alanı boşaltın.`,
  ],
  noBrandFile: ({ name, guess }) => [
    `Logo ve yazı tipi dosyalarının arasında "${name}" yok.`,
    `${didYouMean(guess)}Dosyayı yükleyin ya da adının geçtiği alanı boşaltın.`,
  ],
  notAFont: () => [
    'Bu dosya yazı tipi olarak okunamıyor.',
    'Tek bir yazı tipinin TTF, OTF, WOFF ya da WOFF2 dosyasını kullanın. Başka bir dosyanın adını değiştirmek yetmez.',
  ],
  notALogo: () => [
    'Bu dosya resim olarak okunamıyor.',
    'Bir çizim programından, uzantısının gösterdiği biçimde yeniden dışa aktarın.',
  ],
  notSvg: () => [
    'Bu bir SVG resmi değil.',
    'Resmi bir çizim programından bu adla SVG olarak dışa aktarın. PNG ya da JPEG dosyasının adını değiştirmek yetmez.',
  ],
};
