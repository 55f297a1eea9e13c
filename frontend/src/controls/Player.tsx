import { ChevronLeft, ChevronRight, Pause, Play, SkipBack } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { usePlayerKeys } from "@/presenting/remote";
import { formatCount } from "@/text/format";
import { IconButton } from "./Button";
import { Slider } from "./Slider";

interface Props {
  /** What is being counted, such as "Step". */
  label: string;
  /** From 0 to `length`. */
  position: number;
  length: number;
  onChange: (position: number) => void;
  /** Positions a second; by default the whole run takes at most twelve seconds. */
  rate?: number;
}

/** Play, pause, step and scrub. It never starts by itself. */
export function Player({ label, position, length, onChange, rate }: Props): ReactNode {
  const [playing, setPlaying] = useState(false);
  const speed = rate ?? Math.max(1.5, length / 12);

  const advance = useEffectEvent((steps: number) => {
    onChange(Math.min(length, position + steps));
    if (position + steps >= length) setPlaying(false);
  });

  useEffect(() => {
    if (!playing) return;
    let previous: number | undefined;
    let due = 0;
    let frame = requestAnimationFrame(function tick(now) {
      due += (Math.min(now - (previous ?? now), 250) / 1000) * speed;
      previous = now;
      if (due >= 1) advance(Math.floor(due));
      due %= 1;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed]);

  function jump(target: number): void {
    setPlaying(false);
    onChange(Math.max(0, Math.min(length, target)));
  }

  const element = useRef<HTMLDivElement>(null);
  usePlayerKeys(element, (offset) => jump(position + offset));

  function toggle(): void {
    if (!playing && position >= length) onChange(0);
    setPlaying(!playing);
  }

  return (
    <div ref={element} className="player" data-export="omit">
      <IconButton
        kind="primary"
        icon={playing ? Pause : Play}
        label={playing ? "Pause" : "Play"}
        disabled={length === 0}
        onClick={toggle}
      />
      <IconButton icon={SkipBack} label="Go to the start" onClick={() => jump(0)} />
      <IconButton icon={ChevronLeft} label="Step back" onClick={() => jump(position - 1)} />
      <IconButton icon={ChevronRight} label="Step forward" onClick={() => jump(position + 1)} />
      <Slider label={label} hideLabel value={position} min={0} max={length} onChange={jump} />
      <span className="note number" style={{ minWidth: `${2 * formatCount(length).length + 3}ch` }}>
        {formatCount(position)} of {formatCount(length)}
      </span>
    </div>
  );
}
