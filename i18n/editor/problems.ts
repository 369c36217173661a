import type { ProblemCode, RuleName } from '@/lib/model/problems';
import type { Pair } from './words';

const FILL_IN: Pair = ['Fill this in.', 'Bu alanı doldurun.'];
const CHOOSE: Pair = ['Choose one from the list.', 'Listeden birini seçin.'];
const ADD_PHOTO: Pair = ['Add a photo.', 'Bir fotoğraf ekleyin.'];
const NO_FILE: Pair = [
  'This file is not there any more. Choose another.',
  'Bu dosya artık yok. Başka bir dosya seçin.',
];
const NOT_TRANSLATED: Pair = ['The text is missing in {language}.', '{language} metin eksik.'];

/** In place of the sentences of i18n/problems that speak of keys, files and commands. The others serve as they are. */
export const STAFF_PROBLEMS: Partial<Record<ProblemCode, Pair>> = {
  missingKey: FILL_IN,
  missingText: NOT_TRANSLATED,
  missingTranslation: NOT_TRANSLATED,
  defaultShown: [
    'The text is missing in {language}, so the first language is shown.',
    '{language} metin eksik; yerine ilk dildeki gösteriliyor.',
  ],
  englishStandsIn: [
    '{count} buttons and other wordings are still in English in {language}. Whoever looks after the site can hand them to a translator.',
    '{language} sayfalarda {count} düğme ve ifade hâlâ İngilizce. Siteden sorumlu kişi bunları çevirmene gönderebilir.',
  ],
  missingFile: ['The site cannot do without this.', 'Site bu olmadan yayımlanamaz.'],
  unknownId: [
    '“{id}” is named here, and would no longer be on the site.',
    'Burada “{id}” seçili, ancak o artık sitede olmayacak.',
  ],
  addressTaken: [
    'The site itself uses the address /{id}. Choose another title.',
    '/{id} adresini site kendisi kullanıyor. Başka bir başlık seçin.',
  ],
  moreThanExist: ['The ski area has only {total}.', 'Kayak merkezinde toplam {total} tane var.'],
  noTitleFact: FILL_IN,
  noPhoto: ['The photo {name} would no longer be there.', '{name} fotoğrafı artık bulunmayacak.'],
  emptyAlbum: ['Add at least one photo.', 'En az bir fotoğraf ekleyin.'],
  noAlt: ['A photo has no description in {language}.', 'Fotoğraf açıklaması eksik: {language}.'],
  noPublicFile: NO_FILE,
  noBrandFile: NO_FILE,
  engineSuggestion: [
    'This address looks like {label}. Choose it as the engine.',
    'Bu adres {label} motoruna benziyor. Motor olarak onu seçin.',
  ],
  engineWithoutUrl: ['Add the address of your page at {label}.', '{label} üzerindeki sayfanızın adresini yazın.'],
  noEngine: [
    'Connect a booking engine, or choose requests.',
    'Bir rezervasyon motoru bağlayın ya da talep almayı seçin.',
  ],
  noEmailKeys: ['The forms send nothing until these ids are in.', 'Bu kimlikler girilmeden formlar mesaj göndermez.'],
  sampleMark: [
    'Make these your own, then clear the sample mark.',
    'Kendi bilgilerinizi girin, sonra örnek işaretini kaldırın.',
  ],
  samplePictures: ['A sample picture is still shown. Replace it.', 'Hâlâ örnek bir görsel var. Değiştirin.'],
  sampleFile: ['This is still the sample’s. Replace it.', 'Bu hâlâ örnek otele ait. Değiştirin.'],
  sampleRating: [
    'This rating is the sample’s. Write yours, or empty it.',
    'Bu puan örnek otele ait. Kendinizinkini yazın ya da silin.',
  ],
};

/** The same, for a value that breaks a rule. */
export const STAFF_RULES: Partial<Record<RuleName, Pair>> = {
  string: FILL_IN,
  text: FILL_IN,
  words: FILL_IN,
  object: FILL_IN,
  photo: ADD_PHOTO,
  number: ['Write a number.', 'Bir sayı yazın.'],
  choice: ['What was chosen here would no longer be on the site.', 'Burada seçili olan artık sitede olmayacak.'],
  language: CHOOSE,
  country: CHOOSE,
  currency: CHOOSE,
  timeZone: CHOOSE,
  date: ['Choose a date.', 'Bir tarih seçin.'],
  dayOfYear: ['Choose a day that this month has.', 'Bu ayda bulunan bir gün seçin.'],
  oneOrOff: [
    'Add at least one, or switch this off at the top.',
    'En az bir tane ekleyin ya da en üstten gösterimi kapatın.',
  ],
  someKey: ['Fill in at least one figure.', 'En az bir değer girin.'],
  position: [
    'Give both the latitude and the longitude, or neither.',
    'Enlemi ve boylamı birlikte yazın ya da ikisini de boş bırakın.',
  ],
  rating: ['The score must lie between the lowest and the highest.', 'Puan, en düşük ile en yüksek arasında olmalı.'],
  stayTooShort: [
    'No stay of {nights} nights fits between these days.',
    'Bu tarihlerin arasına {nights} gecelik konaklama sığmıyor.',
  ],
  pageOrLinks: [
    'Choose a page, or fill the drop-down, but not both.',
    'Ya bir sayfa seçin ya da açılır menüyü doldurun.',
  ],
  hoursOrMeals: [
    'Give opening hours or meal times, but not both.',
    'Ya çalışma saatlerini ya da öğün saatlerini yazın.',
  ],
  engineOrFormat: [
    'With an engine from the list, leave this at the usual one.',
    'Listeden bir motor seçtiyseniz bunu “Standart” olarak bırakın.',
  ],
  formatNeeds: ['This kind of link needs it.', 'Bu bağlantı türü için gereklidir.'],
  licenceDocument: ['Choose a PDF, JPEG or PNG file.', 'PDF, JPEG ya da PNG dosyası seçin.'],
};
