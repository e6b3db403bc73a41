import { setFlagsFromString } from 'node:v8';

/*
 * The V8 of Node 20 optimizes a function after little use, on other threads. A check runs much code a few thousand times, so
 * that compiling took a third of its CPU, which Helm and Kustomize need. Later versions have a cheaper tier, and no such flag.
 */
if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=1000000');
