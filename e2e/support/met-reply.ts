const HOUR_MS = 3_600_000;

interface Conditions {
  temperature: number;
  wind: number;
  symbol: string;
}

/**
 * A reply of MET Norway's "compact" forecast, as its documentation describes one: 54 hourly steps, then steps of six
 * hours, and a last step with only the instant. The longer periods say "fog", which no test expects.
 */
export function createMetReply(issued: string, getConditions: (time: Date) => Conditions) {
  const start = Math.ceil(Date.parse(issued) / HOUR_MS) * HOUR_MS;
  const offsets = [...Array(54).keys(), ...Array.from({ length: 20 }, (_, index) => 54 + index * 6)];
  const period = (symbol: string) => ({ summary: { symbol_code: symbol }, details: { precipitation_amount: 0 } });
  const timeseries = offsets.map((offset) => {
    const time = new Date(start + offset * HOUR_MS);
    const { temperature, wind, symbol } = getConditions(time);
    const periods =
      offset < 54
        ? { next_1_hours: period(symbol), next_6_hours: period('fog'), next_12_hours: period('fog') }
        : { next_6_hours: period(symbol), next_12_hours: period('fog') };
    const instant = { details: { air_temperature: temperature, wind_speed: wind, relative_humidity: 80 } };
    return { time: time.toISOString().replace('.000', ''), data: { instant, ...(offset < offsets.at(-1) && periods) } };
  });
  return {
    type: 'Feature',
    properties: { meta: { updated_at: issued, units: { air_temperature: 'celsius' } }, timeseries },
  };
}
