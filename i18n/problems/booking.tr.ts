import type { BOOKING_PROBLEMS as English } from './booking.en';

export const BOOKING_PROBLEMS: typeof English = {
  engineSuggestion: ({ label }) => [
    `Bu bir ${label} adresine benziyor; bu motor tarihleri ve kişi sayısını kendine özgü bir biçimde alır.`,
    `Rezervasyon ayarlarında motor olarak ${label} seçin.`,
  ],
  engineWithoutUrl: ({ label }) => [
    `${label} seçilmiş, ama oradaki sayfanız yazılmamış.`,
    'Kendi rezervasyon sayfanızın adresini yazın.',
  ],
  engineWithoutHotel: ({ label, example }) => [
    `Bu ${label} adresinde hangi otel olduğu yazmıyor.`,
    `Kendi rezervasyon sayfanızın adresini kopyalayın. Şuna benzer: ${example}.`,
  ],
};
