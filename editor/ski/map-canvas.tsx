import { useState, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { curvedPath, midpoint, straightPath, type Point } from '@/lib/ski/geometry';
import { t } from '../language';
import { MapHandle, pointAt, type MapHandleProps } from './map-handle';
import { toPoint, type MapLine } from './map-line';

/** How far below the last point the keyboard adds the next, in percent of the picture. */
const KEYBOARD_STEP = 5;

/** What can be moved: a point by its index, or the sign. */
type Handle = number | 'sign';

function movedTo(line: MapLine, handle: Handle, point: Point): MapLine {
  return handle === 'sign' ? { ...line, sign: point } : { ...line, points: line.points.with(handle, point) };
}

function Path({ line: { points, isPiste, grade }, isOther }: { line: MapLine; isOther?: boolean }): ReactNode {
  if (points.length < 2) return null;
  const path = isPiste ? curvedPath(points) : straightPath(points);
  return (
    <g data-grade={grade} data-other={isOther || undefined}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

interface MapCanvasProps {
  url: string;
  /** The text of the sign. */
  name: string;
  line: MapLine;
  otherLines: MapLine[];
  onChange(line: MapLine): void;
}

/** A tap on the picture adds a point. The points and the sign move by dragging, or with the arrow keys. */
export function MapCanvas({ url, name, line, otherLines, onChange }: MapCanvasProps): ReactNode {
  // A drag is one change, however many moves it has.
  const [dragged, setDragged] = useState<MapLine>();
  const [ratio, setRatio] = useState<number>();
  const shown = dragged ?? line;

  function addPoint(event: MouseEvent): void {
    const [x, y] = line.points.at(-1) ?? [50, 50];
    // A click that comes from the keyboard has no position.
    const point = event.detail === 0 ? toPoint(x, y + KEYBOARD_STEP) : pointAt(event);
    onChange({ ...line, points: [...line.points, point] });
  }

  function getHandleProps(handle: Handle, point: Point): Omit<MapHandleProps, 'className' | 'label'> {
    return {
      point,
      onDrag: (to) => setDragged(movedTo(line, handle, to)),
      onMove(to) {
        setDragged(undefined);
        onChange(movedTo(line, handle, to));
      },
    };
  }

  return (
    <div className="ed-map-canvas" style={{ '--ed-ratio': ratio } as CSSProperties}>
      <button type="button" className="ed-map-picture" aria-label={t('drawing.addPoint')} onClick={addPoint}>
        <img
          src={url}
          alt=""
          draggable={false}
          onLoad={({ currentTarget }) => setRatio(currentTarget.naturalWidth / currentTarget.naturalHeight)}
        />
      </button>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {otherLines.map((other, index) => (
          <Path key={index} line={other} isOther />
        ))}
        <Path line={shown} />
      </svg>
      {shown.points.map((point, index) => (
        <MapHandle
          key={index}
          className="ed-map-point"
          label={t('drawing.point', { number: String(index + 1) })}
          {...getHandleProps(index, point)}
        />
      ))}
      {shown.points.length > 1 && (
        <MapHandle
          className="ed-map-sign"
          label={t('drawing.sign', { name })}
          {...getHandleProps('sign', shown.sign ?? midpoint(shown.points))}
        >
          {name}
        </MapHandle>
      )}
    </div>
  );
}
