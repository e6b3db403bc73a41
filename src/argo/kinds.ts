export declare function isClusterScoped(group: string, kind: string): boolean;
