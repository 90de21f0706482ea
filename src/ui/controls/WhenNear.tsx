import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';

interface WhenNearProps {
  /** Holds the place until the content is there. */
  readonly waiting: ReactNode;
  /** How near, in CSS pixels. */
  readonly margin?: number;
  readonly children: ReactNode;
}

/** Mounts its content once it comes near the screen, so that a lazy component's code is fetched only then. */
export function WhenNear({ waiting, margin = 200, children }: WhenNearProps) {
  const place = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && setNear(true), {
      rootMargin: `${margin}px`,
    });
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, [margin]);
  return near ? <Suspense fallback={waiting}>{children}</Suspense> : <div ref={place}>{waiting}</div>;
}
