/** The pattern dialects of Argo CD. Each matches in linear time; an invalid pattern matches nothing. */
export declare function matchGlob(pattern: string, text: string): boolean;
export declare function matchPath(pattern: string, path: string): boolean;
export declare function matchPathspec(pattern: string, path: string): boolean;
export declare function matchDoublestar(pattern: string, path: string): boolean;
