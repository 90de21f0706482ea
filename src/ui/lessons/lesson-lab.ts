/** All that the lessons' page knows of a lab. */
import type { ComponentType } from 'react';
import type { Lesson } from '../../core/lesson/lesson';
import type { Recipe } from '../../core/recipe';
import type { LabRules, Settings } from '../../core/settings';
import type { Playhead } from '../../store/playhead';

export interface LessonStageProps<Scene = never> {
  readonly scene: Scene;
  /** Both stages of a lesson share it, so it can run past the end of this scene. */
  readonly playhead: Playhead;
  readonly speed: number;
  readonly paused: boolean;
  readonly showsBrain: boolean;
}

export interface LessonLab<S extends Settings = Settings> {
  readonly rules: LabRules<S>;
  /** By the path of its file, whose name is the lesson's in a link. */
  readonly lessons: Readonly<Record<string, Lesson<S>>>;
  /** What a run counts: "Generation". */
  readonly step: string;
  /** Of a worker whose `run` is the lab's `Tracer`. */
  readonly workerUrl: string;
  /** It puts the picture in an element of the class `lesson-picture`, and anything else under that. */
  stage(): Promise<{ default: ComponentType<LessonStageProps> }>;
  /** Opens the run in the lab, at this step. Without this, the link has the step as `gen`. */
  link?(recipe: Recipe<S>, step: number): string;
}
