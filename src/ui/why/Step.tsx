import { type ReactNode, useId } from 'react';

interface StepProps {
  readonly title: string;
  /** The rule of the algorithm that the step shows. */
  readonly rule: string;
  readonly children: ReactNode;
}

export function Step({ title, rule, children }: StepProps) {
  const id = useId();
  return (
    <section className="why-step" aria-labelledby={id}>
      <h4 id={id}>{title}</h4>
      <p className="analysis-note">{rule}</p>
      {children}
    </section>
  );
}
