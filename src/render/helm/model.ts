import type { TextFile } from '../../yaml/origin.ts';
import type { PinnedRevision, Remote } from '../remote/model.ts';
import type { FileTree } from '../tree.ts';

export interface Chart {
  tree: FileTree;
  directory: string;
  /** Its name, and the aliases that its parent gives it. */
  names: string[];
  /** Its own files, relative to the directory. */
  files: string[];
  subcharts: Chart[];
}

/** A file that the source names: in the chart's own tree, in the checkout, or in something to fetch. */
export interface FileReference {
  written: string;
  from: 'chart' | 'checkout' | 'unknown-ref' | 'chart-ref' | 'own-ref' | 'secret-store' | Remote | PinnedRevision;
  path: string;
  /** Set when the helm-secrets plugin reads it. */
  secret?: { optional: boolean };
}

/** A source's `helm` block with variables and `$ref`s resolved: equal values make equal input. */
export interface Values {
  files: FileReference[];
  ignoreMissing: boolean;
  inline: { key: 'values' | 'valuesObject'; text: string };
  parameters: { name: string; value: string; forceString: boolean }[];
  fileParameters: { name: string; file: FileReference }[];
}

export interface ValueFile {
  tree: FileTree;
  file: TextFile;
  /** In the stage. */
  staged: string;
}

export interface ChartInput {
  chart: Chart;
  values: Values;
  valueFiles: readonly ValueFile[];
}
