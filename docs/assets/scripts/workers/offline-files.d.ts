declare const SITE: {
  authoring: boolean;
  files: { url: string; size: number; revision: string | null; integrity: string }[];
};
