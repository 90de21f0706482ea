import type { LabPageProps } from '../shell/lab-page';

export default function Lessons(_: LabPageProps) {
  return <h2>Lessons</h2>;
}
