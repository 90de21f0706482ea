import { type RefObject, useEffect, useState } from 'react';

/** Whether more than `share` of the element is on the screen. */
export function useInSight(element: RefObject<HTMLElement | null>, share = 0, atFirst = false): boolean {
  const [inSight, setInSight] = useState(atFirst);
  useEffect(() => {
    if (!element.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, intersectionRatio } = entries[entries.length - 1];
        setInSight(isIntersecting && intersectionRatio >= share);
      },
      { threshold: share },
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, share]);
  return inSight;
}
