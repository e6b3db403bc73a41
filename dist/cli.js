#!/usr/bin/env node
import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  UsageError,
  annotation,
  append,
  applicationNames,
  applicationsCalled,
  appliedResources,
  applyEdits,
  applyIgnoreRules,
  assemble,
  at,
  breadthOf,
  builtInFieldAt,
  changedFields,
  check,
  clash,
  clip,
  clusterOf,
  compareFindings,
  compareQuantities,
  count,
  counterparts,
  coverage,
  decode,
  deployedBy,
  describePath,
  describeResource,
  destinationOf,
  diffFleets,
  diffJson,
  diffLines,
  driftCommand,
  everyFact,
  exitWhenFlushed,
  factsOf,
  failLevels,
  firstValue,
  foldFindings,
  folded,
  formatJson,
  formatMarkdown,
  formatPointer,
  formatPreview,
  formatSarif,
  formatText,
  formatYaml,
  getBOMEncoding,
  git,
  groupBy,
  hasSyncOption,
  headline,
  hiding,
  identify,
  indent,
  inert,
  inertJson,
  invalidResource,
  isObject,
  isStandIn,
  isTextDiff,
  isWhole,
  isZero,
  itemKeys,
  jqField,
  jqLiteral,
  jqPath,
  lastingDriftsOf,
  listAt,
  listFrozenBy,
  listsFrozenBy,
  loadBoth,
  manifestsIn,
  mapValues,
  markdownMarks,
  masked,
  maskedPath,
  mergeBase,
  mergeKeysAt,
  mergeLines,
  mergeSections,
  mergeTitle,
  nearest,
  nestedKeysOf,
  objectAt,
  oneLineValue,
  outlineMerge,
  overwritesBy,
  overwritesOf,
  ownedPaths,
  ownerOf,
  painter,
  parseDocuments,
  pathPrefix,
  pinned,
  placeLink,
  placeOf,
  plainMarks,
  preview,
  printableDiff,
  printableField,
  prose,
  readDocuments,
  readUserFile,
  renderAll,
  require_lib,
  require_picocolors,
  resourceKey,
  respect,
  rulePageUrl,
  rules,
  runUnadjusted,
  sameValue,
  series,
  sourcesOf,
  startsWith,
  stringAt,
  subjects,
  summaryOf,
  typed,
  uncheckedJson,
  unknownMark,
  unsafeToPaste,
  utf16fromString,
  verdict,
  version,
  withFleet,
  withLoader,
  without,
  withoutSharedStart,
  writtenPaths
} from "./chunk-RSUE4AV3.js";
import {
  compareCodeUnits,
  fileErrorOf,
  messageOf
} from "./chunk-MOXKWVRW.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-RBNXUTDY.js";

// node_modules/commander/lib/error.js
var require_error = __commonJS({
  "node_modules/commander/lib/error.js"(exports) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "node_modules/commander/lib/argument.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
      constructor(name, description) {
        this.description = description || "";
        this.variadic = false;
        this.parseArg = void 0;
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.argChoices = void 0;
        switch (name[0]) {
          case "<":
            this.required = true;
            this._name = name.slice(1, -1);
            break;
          case "[":
            this.required = false;
            this._name = name.slice(1, -1);
            break;
          default:
            this.required = true;
            this._name = name;
            break;
        }
        if (this._name.endsWith("...")) {
          this.variadic = true;
          this._name = this._name.slice(0, -3);
        }
      }
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports.Argument = Argument2;
    exports.humanReadableArgName = humanReadableArgName;
  }
});

// node_modules/commander/lib/help.js
var require_help = __commonJS({
  "node_modules/commander/lib/help.js"(exports) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
      visibleCommands(cmd) {
        const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
        const helpCommand = cmd._getHelpCommand();
        if (helpCommand && !helpCommand._hidden) {
          visibleCommands.push(helpCommand);
        }
        if (this.sortSubcommands) {
          visibleCommands.sort((a, b) => {
            return a.name().localeCompare(b.name());
          });
        }
        return visibleCommands;
      }
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b) {
        const getSortKey = (option) => {
          return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option) => !option.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option) => !option.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
      visibleArguments(cmd) {
        if (cmd._argsDescription) {
          cmd.registeredArguments.forEach((argument) => {
            argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
          });
        }
        if (cmd.registeredArguments.find((argument) => argument.description)) {
          return cmd.registeredArguments;
        }
        return [];
      }
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option) {
        return option.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandUsage(cmd) {
        let cmdName = cmd._name;
        if (cmd._aliases[0]) {
          cmdName = cmdName + "|" + cmd._aliases[0];
        }
        let ancestorCmdNames = "";
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
        }
        return ancestorCmdNames + cmdName + " " + cmd.usage();
      }
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option) {
        const extraInfo = [];
        if (option.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (option.defaultValue !== void 0) {
          const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`
            );
          }
        }
        if (option.presetArg !== void 0 && option.optional) {
          extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
        }
        if (option.envVar !== void 0) {
          extraInfo.push(`env: ${option.envVar}`);
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (option.description) {
            return `${option.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return option.description;
      }
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (argument.description) {
            return `${argument.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return argument.description;
      }
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading2, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading2), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
      groupItems(unsortedItems, visibleItems, getGroup) {
        const result = /* @__PURE__ */ new Map();
        unsortedItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) result.set(group, []);
        });
        visibleItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) {
            result.set(group, []);
          }
          result.get(group).push(item);
        });
        return result;
      }
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description) {
          return helper.formatItem(term, termWidth, description, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option) => option.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options, group) => {
          const optionList = options.map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands, group) => {
          const commandList = commands.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleCommandText(word);
        }).join(" ");
      }
      styleCommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleOptionDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleSubcommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleArgumentDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleDescriptionText(str) {
        return str;
      }
      styleOptionTerm(str) {
        return this.styleOptionText(str);
      }
      styleSubcommandTerm(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleSubcommandText(word);
        }).join(" ");
      }
      styleArgumentTerm(str) {
        return this.styleArgumentText(str);
      }
      styleOptionText(str) {
        return str;
      }
      styleArgumentText(str) {
        return str;
      }
      styleSubcommandText(str) {
        return str;
      }
      styleCommandText(str) {
        return str;
      }
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
          formattedDescription = description;
        } else {
          const wrappedDescription = helper.boxWrap(description, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
      boxWrap(str, width) {
        if (width < this.minWidthToWrap) return str;
        const rawLines = str.split(/\r\n|\n/);
        const chunkPattern = /[\s]*[^\s]+/g;
        const wrappedLines = [];
        rawLines.forEach((line) => {
          const chunks = line.match(chunkPattern);
          if (chunks === null) {
            wrappedLines.push("");
            return;
          }
          let sumChunks = [chunks.shift()];
          let sumWidth = this.displayWidth(sumChunks[0]);
          chunks.forEach((chunk) => {
            const visibleWidth = this.displayWidth(chunk);
            if (sumWidth + visibleWidth <= width) {
              sumChunks.push(chunk);
              sumWidth += visibleWidth;
              return;
            }
            wrappedLines.push(sumChunks.join(""));
            const nextChunk = chunk.trimStart();
            sumChunks = [nextChunk];
            sumWidth = this.displayWidth(nextChunk);
          });
          wrappedLines.push(sumChunks.join(""));
        });
        return wrappedLines.join("\n");
      }
    };
    function stripColor(str) {
      const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
      return str.replace(sgrPattern, "");
    }
    exports.Help = Help2;
    exports.stripColor = stripColor;
  }
});

// node_modules/commander/lib/option.js
var require_option = __commonJS({
  "node_modules/commander/lib/option.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
      constructor(flags, description) {
        this.flags = flags;
        this.description = description || "";
        this.required = flags.includes("<");
        this.optional = flags.includes("[");
        this.variadic = /\w\.\.\.[>\]]$/.test(flags);
        this.mandatory = false;
        const optionFlags = splitOptionFlags(flags);
        this.short = optionFlags.shortFlag;
        this.long = optionFlags.longFlag;
        this.negate = false;
        if (this.long) {
          this.negate = this.long.startsWith("--no-");
        }
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.presetArg = void 0;
        this.envVar = void 0;
        this.parseArg = void 0;
        this.hidden = false;
        this.argChoices = void 0;
        this.conflictsWith = [];
        this.implied = void 0;
        this.helpGroupHeading = void 0;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names) {
        this.conflictsWith = this.conflictsWith.concat(names);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name) {
        this.envVar = name;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide = true) {
        this.hidden = !!hide;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading2) {
        this.helpGroupHeading = heading2;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
      constructor(options) {
        this.positiveOptions = /* @__PURE__ */ new Map();
        this.negativeOptions = /* @__PURE__ */ new Map();
        this.dualOptions = /* @__PURE__ */ new Set();
        options.forEach((option) => {
          if (option.negate) {
            this.negativeOptions.set(option.attributeName(), option);
          } else {
            this.positiveOptions.set(option.attributeName(), option);
          }
        });
        this.negativeOptions.forEach((value, key) => {
          if (this.positiveOptions.has(key)) {
            this.dualOptions.add(key);
          }
        });
      }
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
      valueFromOption(value, option) {
        const optionKey = option.attributeName();
        if (!this.dualOptions.has(optionKey)) return true;
        const preset = this.negativeOptions.get(optionKey).presetArg;
        const negativeValue = preset !== void 0 ? preset : false;
        return option.negate === (negativeValue === value);
      }
    };
    function camelcase(str) {
      return str.split("-").reduce((str2, word) => {
        return str2 + word[0].toUpperCase() + word.slice(1);
      });
    }
    function splitOptionFlags(flags) {
      let shortFlag;
      let longFlag;
      const shortFlagExp = /^-[^-]$/;
      const longFlagExp = /^--[^-]/;
      const flagParts = flags.split(/[ |,]+/).concat("guard");
      if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
      if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports.Option = Option2;
    exports.DualOptions = DualOptions;
  }
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "node_modules/commander/lib/suggestSimilar.js"(exports) {
    var maxDistance = 3;
    function editDistance(a, b) {
      if (Math.abs(a.length - b.length) > maxDistance)
        return Math.max(a.length, b.length);
      const d = [];
      for (let i = 0; i <= a.length; i++) {
        d[i] = [i];
      }
      for (let j = 0; j <= b.length; j++) {
        d[0][j] = j;
      }
      for (let j = 1; j <= b.length; j++) {
        for (let i = 1; i <= a.length; i++) {
          let cost = 1;
          if (a[i - 1] === b[j - 1]) {
            cost = 0;
          } else {
            cost = 1;
          }
          d[i][j] = Math.min(
            d[i - 1][j] + 1,
            // deletion
            d[i][j - 1] + 1,
            // insertion
            d[i - 1][j - 1] + cost
            // substitution
          );
          if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
            d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
          }
        }
      }
      return d[a.length][b.length];
    }
    function suggestSimilar(word, candidates) {
      if (!candidates || candidates.length === 0) return "";
      candidates = Array.from(new Set(candidates));
      const searchingOptions = word.startsWith("--");
      if (searchingOptions) {
        word = word.slice(2);
        candidates = candidates.map((candidate) => candidate.slice(2));
      }
      let similar = [];
      let bestDistance = maxDistance;
      const minSimilarity = 0.4;
      candidates.forEach((candidate) => {
        if (candidate.length <= 1) return;
        const distance = editDistance(word, candidate);
        const length = Math.max(word.length, candidate.length);
        const similarity = (length - distance) / length;
        if (similarity > minSimilarity) {
          if (distance < bestDistance) {
            bestDistance = distance;
            similar = [candidate];
          } else if (distance === bestDistance) {
            similar.push(candidate);
          }
        }
      });
      similar.sort((a, b) => a.localeCompare(b));
      if (searchingOptions) {
        similar = similar.map((candidate) => `--${candidate}`);
      }
      if (similar.length > 1) {
        return `
(Did you mean one of ${similar.join(", ")}?)`;
      }
      if (similar.length === 1) {
        return `
(Did you mean ${similar[0]}?)`;
      }
      return "";
    }
    exports.suggestSimilar = suggestSimilar;
  }
});

// node_modules/commander/lib/command.js
var require_command = __commonJS({
  "node_modules/commander/lib/command.js"(exports) {
    var EventEmitter = __require("node:events").EventEmitter;
    var childProcess = __require("node:child_process");
    var path = __require("node:path");
    var fs = __require("node:fs");
    var process2 = __require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command2 = class _Command extends EventEmitter {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
      constructor(name) {
        super();
        this.commands = [];
        this.options = [];
        this.parent = null;
        this._allowUnknownOption = false;
        this._allowExcessArguments = false;
        this.registeredArguments = [];
        this._args = this.registeredArguments;
        this.args = [];
        this.rawArgs = [];
        this.processedArgs = [];
        this._scriptPath = null;
        this._name = name || "";
        this._optionValues = {};
        this._optionValueSources = {};
        this._storeOptionsAsProperties = false;
        this._actionHandler = null;
        this._executableHandler = false;
        this._executableFile = null;
        this._executableDir = null;
        this._defaultCommandName = null;
        this._exitCallback = null;
        this._aliases = [];
        this._combineFlagAndOptionalValue = true;
        this._description = "";
        this._summary = "";
        this._argsDescription = void 0;
        this._enablePositionalOptions = false;
        this._passThroughOptions = false;
        this._lifeCycleHooks = {};
        this._showHelpAfterError = false;
        this._showSuggestionAfterError = true;
        this._savedState = null;
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write) => write(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
      copyInheritedSettings(sourceCommand) {
        this._outputConfiguration = sourceCommand._outputConfiguration;
        this._helpOption = sourceCommand._helpOption;
        this._helpCommand = sourceCommand._helpCommand;
        this._helpConfiguration = sourceCommand._helpConfiguration;
        this._exitCallback = sourceCommand._exitCallback;
        this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
        this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
        this._allowExcessArguments = sourceCommand._allowExcessArguments;
        this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
        this._showHelpAfterError = sourceCommand._showHelpAfterError;
        this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
        return this;
      }
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
      command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
        let desc = actionOptsOrExecDesc;
        let opts = execOpts;
        if (typeof desc === "object" && desc !== null) {
          opts = desc;
          desc = null;
        }
        opts = opts || {};
        const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const cmd = this.createCommand(name);
        if (desc) {
          cmd.description(desc);
          cmd._executableHandler = true;
        }
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        cmd._hidden = !!(opts.noHelp || opts.hidden);
        cmd._executableFile = opts.executableFile || null;
        if (args) cmd.arguments(args);
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd.copyInheritedSettings(this);
        if (desc) return this;
        return cmd;
      }
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name) {
        return new _Command(name);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
      addCommand(cmd, opts) {
        if (!cmd._name) {
          throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
        }
        opts = opts || {};
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        if (opts.noHelp || opts.hidden) cmd._hidden = true;
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd._checkForBrokenPassThrough();
        return this;
      }
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name, description) {
        return new Argument2(name, description);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      argument(name, description, parseArg, defaultValue) {
        const argument = this.createArgument(name, description);
        if (typeof parseArg === "function") {
          argument.default(defaultValue).argParser(parseArg);
        } else {
          argument.default(parseArg);
        }
        this.addArgument(argument);
        return this;
      }
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names) {
        names.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
      helpCommand(enableOrNameAndArgs, description) {
        if (typeof enableOrNameAndArgs === "boolean") {
          this._addImplicitHelpCommand = enableOrNameAndArgs;
          if (enableOrNameAndArgs && this._defaultCommandGroup) {
            this._initCommandGroup(this._getHelpCommand());
          }
          return this;
        }
        const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
        const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const helpDescription = description ?? "display help for command";
        const helpCommand = this.createCommand(helpName);
        helpCommand.helpOption(false);
        if (helpArgs) helpCommand.arguments(helpArgs);
        if (helpDescription) helpCommand.description(helpDescription);
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
      addHelpCommand(helpCommand, deprecatedDescription) {
        if (typeof helpCommand !== "object") {
          this.helpCommand(helpCommand, deprecatedDescription);
          return this;
        }
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
      _getHelpCommand() {
        const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
        if (hasImplicitHelpCommand) {
          if (this._helpCommand === void 0) {
            this.helpCommand(void 0, void 0);
          }
          return this._helpCommand;
        }
        return null;
      }
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
      hook(event, listener) {
        const allowedValues = ["preSubcommand", "preAction", "postAction"];
        if (!allowedValues.includes(event)) {
          throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        if (this._lifeCycleHooks[event]) {
          this._lifeCycleHooks[event].push(listener);
        } else {
          this._lifeCycleHooks[event] = [listener];
        }
        return this;
      }
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
      exitOverride(fn) {
        if (fn) {
          this._exitCallback = fn;
        } else {
          this._exitCallback = (err) => {
            if (err.code !== "commander.executeSubCommandAsync") {
              throw err;
            } else {
            }
          };
        }
        return this;
      }
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
      action(fn) {
        const listener = (args) => {
          const expectedArgsCount = this.registeredArguments.length;
          const actionArgs = args.slice(0, expectedArgsCount);
          if (this._storeOptionsAsProperties) {
            actionArgs[expectedArgsCount] = this;
          } else {
            actionArgs[expectedArgsCount] = this.opts();
          }
          actionArgs.push(this);
          return fn.apply(this, actionArgs);
        };
        this._actionHandler = listener;
        return this;
      }
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description) {
        return new Option2(flags, description);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
      _callParseArg(target, value, previous, invalidArgumentMessage) {
        try {
          return target.parseArg(value, previous);
        } catch (err) {
          if (err.code === "commander.invalidArgument") {
            const message = `${invalidArgumentMessage} ${err.message}`;
            this.error(message, { exitCode: err.exitCode, code: err.code });
          }
          throw err;
        }
      }
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
      _registerOption(option) {
        const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
        if (matchingOption) {
          const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
          throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
        }
        this._initOptionGroup(option);
        this.options.push(option);
      }
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name) => this._findCommand(name)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option) {
        this._registerOption(option);
        const oname = option.name();
        const name = option.attributeName();
        if (option.negate) {
          const positiveLongFlag = option.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name,
              option.defaultValue === void 0 ? true : option.defaultValue,
              "default"
            );
          }
        } else if (option.defaultValue !== void 0) {
          this.setOptionValueWithSource(name, option.defaultValue, "default");
        }
        const handleOptionValue = (val, invalidValueMessage, valueSource) => {
          if (val == null && option.presetArg !== void 0) {
            val = option.presetArg;
          }
          const oldValue = this.getOptionValue(name);
          if (val !== null && option.parseArg) {
            val = this._callParseArg(option, val, oldValue, invalidValueMessage);
          } else if (val !== null && option.variadic) {
            val = option._collectValue(val, oldValue);
          }
          if (val == null) {
            if (option.negate) {
              val = false;
            } else if (option.isBoolean() || option.optional) {
              val = true;
            } else {
              val = "";
            }
          }
          this.setOptionValueWithSource(name, val, valueSource);
        };
        this.on("option:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "cli");
        });
        if (option.envVar) {
          this.on("optionEnv:" + oname, (val) => {
            const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
            handleOptionValue(val, invalidValueMessage, "env");
          });
        }
        return this;
      }
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config, flags, description, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
        }
        const option = this.createOption(flags, description);
        option.makeOptionMandatory(!!config.mandatory);
        if (typeof fn === "function") {
          option.default(defaultValue).argParser(fn);
        } else if (fn instanceof RegExp) {
          const regex = fn;
          fn = (val, def) => {
            const m = regex.exec(val);
            return m ? m[0] : def;
          };
          option.default(defaultValue).argParser(fn);
        } else {
          option.default(fn);
        }
        return this.addOption(option);
      }
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description, parseArg, defaultValue) {
        return this._optionEx({}, flags, description, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine = true) {
        this._combineFlagAndOptionalValue = !!combine;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
      _prepareUserArgs(argv, parseOptions) {
        if (argv !== void 0 && !Array.isArray(argv)) {
          throw new Error("first parameter to parse must be array or undefined");
        }
        parseOptions = parseOptions || {};
        if (argv === void 0 && parseOptions.from === void 0) {
          if (process2.versions?.electron) {
            parseOptions.from = "electron";
          }
          const execArgv = process2.execArgv ?? [];
          if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
            parseOptions.from = "eval";
          }
        }
        if (argv === void 0) {
          argv = process2.argv;
        }
        this.rawArgs = argv.slice();
        let userArgs;
        switch (parseOptions.from) {
          case void 0:
          case "node":
            this._scriptPath = argv[1];
            userArgs = argv.slice(2);
            break;
          case "electron":
            if (process2.defaultApp) {
              this._scriptPath = argv[1];
              userArgs = argv.slice(2);
            } else {
              userArgs = argv.slice(1);
            }
            break;
          case "user":
            userArgs = argv.slice(0);
            break;
          case "eval":
            userArgs = argv.slice(1);
            break;
          default:
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
      async parseAsync(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        await this._parseCommand([], userArgs);
        return this;
      }
      _prepareForParse() {
        if (this._savedState === null) {
          this.saveStateBeforeParse();
        } else {
          this.restoreStateBeforeParse();
        }
      }
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName) {
          const localBin = path.resolve(baseDir, baseName);
          if (fs.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path.extname(baseName))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs.existsSync(`${localBin}${ext}`)
          );
          if (foundExt) return `${localBin}${foundExt}`;
          return void 0;
        }
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
        let executableDir = this._executableDir || "";
        if (this._scriptPath) {
          let resolvedScriptPath;
          try {
            resolvedScriptPath = fs.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path.resolve(
            path.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path.basename(
              this._scriptPath,
              path.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path.extname(executableFile));
        let proc;
        if (process2.platform !== "win32") {
          if (launchWithNode) {
            args.unshift(executableFile);
            args = incrementNodeInspectorPort(process2.execArgv).concat(args);
            proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
          } else {
            proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
          }
        } else {
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
        }
        if (!proc.killed) {
          const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
          signals.forEach((signal) => {
            process2.on(signal, () => {
              if (proc.killed === false && proc.exitCode === null) {
                proc.kill(signal);
              }
            });
          });
        }
        const exitCallback = this._exitCallback;
        proc.on("close", (code) => {
          code = code ?? 1;
          if (!exitCallback) {
            process2.exit(code);
          } else {
            exitCallback(
              new CommanderError2(
                code,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err) => {
          if (err.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown));
          } else {
            return subCommand._parseCommand(operands, unknown);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
      _checkNumberOfArguments() {
        this.registeredArguments.forEach((arg, i) => {
          if (arg.required && this.args[i] == null) {
            this.missingArgument(arg.name());
          }
        });
        if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
          return;
        }
        if (this.args.length > this.registeredArguments.length) {
          this._excessArguments(this.args);
        }
      }
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
          }
          return parsedValue;
        };
        this._checkNumberOfArguments();
        const processedArgs = [];
        this.registeredArguments.forEach((declaredArg, index) => {
          let value = declaredArg.defaultValue;
          if (declaredArg.variadic) {
            if (index < this.args.length) {
              value = this.args.slice(index);
              if (declaredArg.parseArg) {
                value = value.reduce((processed, v) => {
                  return myParseArg(declaredArg, v, processed);
                }, declaredArg.defaultValue);
              }
            } else if (value === void 0) {
              value = [];
            }
          } else if (index < this.args.length) {
            value = this.args[index];
            if (declaredArg.parseArg) {
              value = myParseArg(declaredArg, value, declaredArg.defaultValue);
            }
          }
          processedArgs[index] = value;
        });
        this.processedArgs = processedArgs;
      }
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallHooks(promise, event) {
        let result = promise;
        const hooks = [];
        this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
          hookedCommand._lifeCycleHooks[event].forEach((callback) => {
            hooks.push({ hookedCommand, callback });
          });
        });
        if (event === "postAction") {
          hooks.reverse();
        }
        hooks.forEach((hookDetail) => {
          result = this._chainOrCall(result, () => {
            return hookDetail.callback(hookDetail.hookedCommand, this);
          });
        });
        return result;
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallSubCommandHook(promise, subCommand, event) {
        let result = promise;
        if (this._lifeCycleHooks[event] !== void 0) {
          this._lifeCycleHooks[event].forEach((hook) => {
            result = this._chainOrCall(result, () => {
              return hook(this, subCommand);
            });
          });
        }
        return result;
      }
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
      _parseCommand(operands, unknown) {
        const parsed = this.parseOptions(unknown);
        this._parseOptionsEnv();
        this._parseOptionsImplied();
        operands = operands.concat(parsed.operands);
        unknown = parsed.unknown;
        this.args = operands.concat(unknown);
        if (operands && this._findCommand(operands[0])) {
          return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
        }
        if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
          return this._dispatchHelpCommand(operands[1]);
        }
        if (this._defaultCommandName) {
          this._outputHelpIfRequested(unknown);
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown
          );
        }
        if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
          this.help({ error: true });
        }
        this._outputHelpIfRequested(parsed.unknown);
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        const checkForUnknownOptions = () => {
          if (parsed.unknown.length > 0) {
            this.unknownOption(parsed.unknown[0]);
          }
        };
        const commandEvent = `command:${this.name()}`;
        if (this._actionHandler) {
          checkForUnknownOptions();
          this._processArguments();
          let promiseChain;
          promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
          if (this.parent) {
            promiseChain = this._chainOrCall(promiseChain, () => {
              this.parent.emit(commandEvent, operands, unknown);
            });
          }
          promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
          return promiseChain;
        }
        if (this.parent?.listenerCount(commandEvent)) {
          checkForUnknownOptions();
          this._processArguments();
          this.parent.emit(commandEvent, operands, unknown);
        } else if (operands.length) {
          if (this._findCommand("*")) {
            return this._dispatchSubcommand("*", operands, unknown);
          }
          if (this.listenerCount("command:*")) {
            this.emit("command:*", operands, unknown);
          } else if (this.commands.length) {
            this.unknownCommand();
          } else {
            checkForUnknownOptions();
            this._processArguments();
          }
        } else if (this.commands.length) {
          checkForUnknownOptions();
          this.help({ error: true });
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      }
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name) {
        if (!name) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name || cmd._aliases.includes(name)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option) => option.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option) => {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option) => option.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
        };
        let activeVariadicOption = null;
        let activeGroup = null;
        let i = 0;
        while (i < args.length || activeGroup) {
          const arg = activeGroup ?? args[i++];
          activeGroup = null;
          if (arg === "--") {
            if (dest === unknown) dest.push(arg);
            dest.push(...args.slice(i));
            break;
          }
          if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
            this.emit(`option:${activeVariadicOption.name()}`, arg);
            continue;
          }
          activeVariadicOption = null;
          if (maybeOption(arg)) {
            const option = this._findOption(arg);
            if (option) {
              if (option.required) {
                const value = args[i++];
                if (value === void 0) this.optionMissingArgument(option);
                this.emit(`option:${option.name()}`, value);
              } else if (option.optional) {
                let value = null;
                if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                  value = args[i++];
                }
                this.emit(`option:${option.name()}`, value);
              } else {
                this.emit(`option:${option.name()}`);
              }
              activeVariadicOption = option.variadic ? option : null;
              continue;
            }
          }
          if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
            const option = this._findOption(`-${arg[1]}`);
            if (option) {
              if (option.required || option.optional && this._combineFlagAndOptionalValue) {
                this.emit(`option:${option.name()}`, arg.slice(2));
              } else {
                this.emit(`option:${option.name()}`);
                activeGroup = `-${arg.slice(2)}`;
              }
              continue;
            }
          }
          if (/^--[^=]+=/.test(arg)) {
            const index = arg.indexOf("=");
            const option = this._findOption(arg.slice(0, index));
            if (option && (option.required || option.optional)) {
              this.emit(`option:${option.name()}`, arg.slice(index + 1));
              continue;
            }
          }
          if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
            dest = unknown;
          }
          if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
            if (this._findCommand(arg)) {
              operands.push(arg);
              unknown.push(...args.slice(i));
              break;
            } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
              operands.push(arg, ...args.slice(i));
              break;
            } else if (this._defaultCommandName) {
              unknown.push(arg, ...args.slice(i));
              break;
            }
          }
          if (this._passThroughOptions) {
            dest.push(arg, ...args.slice(i));
            break;
          }
          dest.push(arg);
        }
        return { operands, unknown };
      }
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
      opts() {
        if (this._storeOptionsAsProperties) {
          const result = {};
          const len = this.options.length;
          for (let i = 0; i < len; i++) {
            const key = this.options[i].attributeName();
            result[key] = key === this._versionOptionName ? this._version : this[key];
          }
          return result;
        }
        return this._optionValues;
      }
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config = errorOptions || {};
        const exitCode = config.exitCode || 1;
        const code = config.code || "commander.error";
        this._exit(exitCode, code, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option) => {
          if (option.envVar && option.envVar in process2.env) {
            const optionKey = option.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option.required || option.optional) {
                this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
              } else {
                this.emit(`optionEnv:${option.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option
          )
        ).forEach((option) => {
          Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name) {
        const message = `error: missing required argument '${name}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option) {
        const message = `error: option '${option.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option) {
        const message = `error: required option '${option.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option, conflictingOption) {
        const findBestOptionFromValue = (option2) => {
          const optionKey = option2.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
          if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
            return negativeOption;
          }
          return positiveOption || option2;
        };
        const getErrorMessage = (option2) => {
          const bestOption = findBestOptionFromValue(option2);
          const optionKey = bestOption.attributeName();
          const source = this.getOptionValueSource(optionKey);
          if (source === "env") {
            return `environment variable '${bestOption.envVar}'`;
          }
          return `option '${bestOption.flags}'`;
        };
        const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
        this.error(message, { code: "commander.conflictingOption" });
      }
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
      unknownOption(flag) {
        if (this._allowUnknownOption) return;
        let suggestion = "";
        if (flag.startsWith("--") && this._showSuggestionAfterError) {
          let candidateFlags = [];
          let command = this;
          do {
            const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
            candidateFlags = candidateFlags.concat(moreFlags);
            command = command.parent;
          } while (command && !command._enablePositionalOptions);
          suggestion = suggestSimilar(flag, candidateFlags);
        }
        const message = `error: unknown option '${flag}'${suggestion}`;
        this.error(message, { code: "commander.unknownOption" });
      }
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
      unknownCommand() {
        const unknownName = this.args[0];
        let suggestion = "";
        if (this._showSuggestionAfterError) {
          const candidateNames = [];
          this.createHelp().visibleCommands(this).forEach((command) => {
            candidateNames.push(command.name());
            if (command.alias()) candidateNames.push(command.alias());
          });
          suggestion = suggestSimilar(unknownName, candidateNames);
        }
        const message = `error: unknown command '${unknownName}'${suggestion}`;
        this.error(message, { code: "commander.unknownCommand" });
      }
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
      version(str, flags, description) {
        if (str === void 0) return this._version;
        this._version = str;
        flags = flags || "-V, --version";
        description = description || "output the version number";
        const versionOption = this.createOption(flags, description);
        this._versionOptionName = versionOption.attributeName();
        this._registerOption(versionOption);
        this.on("option:" + versionOption.name(), () => {
          this._outputConfiguration.writeOut(`${str}
`);
          this._exit(0, "commander.version", str);
        });
        return this;
      }
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading2) {
        if (heading2 === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading2;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading2) {
        if (heading2 === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading2;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading2) {
        if (heading2 === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading2;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option) {
        if (this._defaultOptionGroup && !option.helpGroupHeading)
          option.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path.basename(filename, path.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path2) {
        if (path2 === void 0) return this._executableDir;
        this._executableDir = path2;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text = helper.formatHelp(this, helper);
        if (context.hasColors) return text;
        return this._outputConfiguration.stripColor(text);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
      _getOutputContext(contextOptions) {
        contextOptions = contextOptions || {};
        const error = !!contextOptions.error;
        let baseWrite;
        let hasColors;
        let helpWidth;
        if (error) {
          baseWrite = (str) => this._outputConfiguration.writeErr(str);
          hasColors = this._outputConfiguration.getErrHasColors();
          helpWidth = this._outputConfiguration.getErrHelpWidth();
        } else {
          baseWrite = (str) => this._outputConfiguration.writeOut(str);
          hasColors = this._outputConfiguration.getOutHasColors();
          helpWidth = this._outputConfiguration.getOutHelpWidth();
        }
        const write = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error, write, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
        this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
        this.emit("beforeHelp", eventContext);
        let helpInformation = this.helpInformation({ error: outputContext.error });
        if (deprecatedCallback) {
          helpInformation = deprecatedCallback(helpInformation);
          if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
            throw new Error("outputHelp callback must return a string or a Buffer");
          }
        }
        outputContext.write(helpInformation);
        if (this._getHelpOption()?.long) {
          this.emit(this._getHelpOption().long);
        }
        this.emit("afterHelp", eventContext);
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
      helpOption(flags, description) {
        if (typeof flags === "boolean") {
          if (flags) {
            if (this._helpOption === null) this._helpOption = void 0;
            if (this._defaultOptionGroup) {
              this._initOptionGroup(this._getHelpOption());
            }
          } else {
            this._helpOption = null;
          }
          return this;
        }
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description ?? "display help for command"
        );
        if (flags || description) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option) {
        this._helpOption = option;
        this._initOptionGroup(option);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
      addHelpText(position, text) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text === "function") {
            helpStr = text({ error: context.error, command: context.command });
          } else {
            helpStr = text;
          }
          if (helpStr) {
            context.write(`${helpStr}
`);
          }
        });
        return this;
      }
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
      _outputHelpIfRequested(args) {
        const helpOption = this._getHelpOption();
        const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
        if (helpRequested) {
          this.outputHelp();
          this._exit(0, "commander.helpDisplayed", "(outputHelp)");
        }
      }
    };
    function incrementNodeInspectorPort(args) {
      return args.map((arg) => {
        if (!arg.startsWith("--inspect")) {
          return arg;
        }
        let debugOption;
        let debugHost = "127.0.0.1";
        let debugPort = "9229";
        let match;
        if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
          debugOption = match[1];
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
          debugOption = match[1];
          if (/^\d+$/.test(match[3])) {
            debugPort = match[3];
          } else {
            debugHost = match[3];
          }
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
          debugOption = match[1];
          debugHost = match[3];
          debugPort = match[4];
        }
        if (debugOption && debugPort !== "0") {
          return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
        }
        return arg;
      });
    }
    function useColor() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports.Command = Command2;
    exports.useColor = useColor;
  }
});

// node_modules/commander/index.js
var require_commander = __commonJS({
  "node_modules/commander/index.js"(exports) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command2 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports.program = new Command2();
    exports.createCommand = (name) => new Command2(name);
    exports.createOption = (flags, description) => new Option2(flags, description);
    exports.createArgument = (name, description) => new Argument2(name, description);
    exports.Command = Command2;
    exports.Option = Option2;
    exports.Argument = Argument2;
    exports.Help = Help2;
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
    exports.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// node_modules/jsonpointer/jsonpointer.js
var require_jsonpointer = __commonJS({
  "node_modules/jsonpointer/jsonpointer.js"(exports) {
    var hasExcape = /~/;
    var escapeMatcher = /~[01]/g;
    function escapeReplacer(m) {
      switch (m) {
        case "~1":
          return "/";
        case "~0":
          return "~";
      }
      throw new Error("Invalid tilde escape: " + m);
    }
    function untilde(str) {
      if (!hasExcape.test(str)) return str;
      return str.replace(escapeMatcher, escapeReplacer);
    }
    function setter(obj, pointer, value) {
      var part;
      var hasNextPart;
      for (var p = 1, len = pointer.length; p < len; ) {
        if (pointer[p] === "constructor" || pointer[p] === "prototype" || pointer[p] === "__proto__") return obj;
        part = untilde(pointer[p++]);
        hasNextPart = len > p;
        if (typeof obj[part] === "undefined") {
          if (Array.isArray(obj) && part === "-") {
            part = obj.length;
          }
          if (hasNextPart) {
            if (pointer[p] !== "" && pointer[p] < Infinity || pointer[p] === "-") obj[part] = [];
            else obj[part] = {};
          }
        }
        if (!hasNextPart) break;
        obj = obj[part];
      }
      var oldValue = obj[part];
      if (value === void 0) delete obj[part];
      else obj[part] = value;
      return oldValue;
    }
    function compilePointer(pointer) {
      if (typeof pointer === "string") {
        pointer = pointer.split("/");
        if (pointer[0] === "") return pointer;
        throw new Error("Invalid JSON pointer.");
      } else if (Array.isArray(pointer)) {
        for (const part of pointer) {
          if (typeof part !== "string" && typeof part !== "number") {
            throw new Error("Invalid JSON pointer. Must be of type string or number.");
          }
        }
        return pointer;
      }
      throw new Error("Invalid JSON pointer.");
    }
    function get(obj, pointer) {
      if (typeof obj !== "object") throw new Error("Invalid input object.");
      pointer = compilePointer(pointer);
      var len = pointer.length;
      if (len === 1) return obj;
      for (var p = 1; p < len; ) {
        obj = obj[untilde(pointer[p++])];
        if (len === p) return obj;
        if (typeof obj !== "object" || obj === null) return void 0;
      }
    }
    function set(obj, pointer, value) {
      if (typeof obj !== "object") throw new Error("Invalid input object.");
      pointer = compilePointer(pointer);
      if (pointer.length === 0) throw new Error("Invalid JSON pointer for set.");
      return setter(obj, pointer, value);
    }
    function compile(pointer) {
      var compiled = compilePointer(pointer);
      return {
        get: function(object) {
          return get(object, compiled);
        },
        set: function(object, value) {
          return set(object, compiled, value);
        }
      };
    }
    exports.get = get;
    exports.set = set;
    exports.compile = compile;
  }
});

// node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command,
  Argument,
  Option,
  Help
} = import_index.default;

// src/commands/apps.ts
var refusingRules = [
  "duplicate-name",
  "generator-collision",
  "generator-error",
  "invalid-manifest",
  "limit-exceeded",
  "render-error"
];
function apps(options) {
  return withFleet(options, async (fleet) => {
    const { findings, unchecked } = await runUnadjusted(refusingRules, fleet);
    return {
      applications: await renderAll(fleet.applications),
      // An Application whose own source does not render is created all the same.
      errors: findings.filter(
        ({ rule, severity, applications }) => severity === "error" && (rule !== "render-error" || applications.length === 0)
      ),
      unchecked: unchecked.filter(({ hidesApplications }) => hidesApplications)
    };
  });
}

// src/commands/diff.ts
var refusingRules2 = [
  "duplicate-name",
  "generator-collision",
  "generator-error",
  "immutable-change",
  "invalid-ignore",
  "invalid-manifest",
  "invalid-resource",
  "invalid-setting",
  "invalid-sync-option",
  "limit-exceeded",
  "missing-server-side-apply",
  "project-violation",
  "removed-api",
  "render-error"
];
function diff(options) {
  return withLoader(options, async (loader) => {
    if (!loader.base) throw new UsageError("diff needs --base.");
    const { before: base, after: head } = await loadBoth(loader, loader.base);
    const changes = await diffFleets(await counterparts(base, head), {
      before: await renderAll(base.declared),
      after: await renderAll(head.declared)
    });
    const whole = await printableDiff(changes);
    const chosen = options.app === void 0 ? void 0 : applicationsCalled(options.app, [...base.applications, ...head.applications], ", here or in the base");
    const shown = chosen ? narrowed(whole, chosen) : whole;
    const names = new Set((chosen ?? shown.applications).map(({ name }) => name));
    const concerns = ({ applications, new: isNew }) => applications.some(({ name }) => names.has(name)) || isNew && (!chosen || applications.length === 0);
    return { diff: shown, outline: outlineMerge(shown), errors: (await refused(changes)).filter(concerns) };
  });
}
async function refused(changes) {
  const before = await runUnadjusted(refusingRules2, changes.base);
  const after = await runUnadjusted(refusingRules2, changes.head, { diff: changes, before });
  const { findings } = compareFindings({ diff: changes, results: { before, after } });
  return foldFindings(findings).filter(({ severity }) => severity === "error");
}
function narrowed({ applications, unchecked }, chosen) {
  const owners = new Set(
    chosen.flatMap(({ name, set, root }) => [
      `Application ${name}`,
      `ApplicationSet ${set?.name}`,
      `root ${root.path}`
    ])
  );
  return {
    applications: applications.filter(({ name }) => owners.has(`Application ${name}`)),
    unchecked: unchecked.filter(({ kind, name }) => owners.has(`${kind} ${name}`)),
    idleFiles: []
  };
}

// src/commands/fix.ts
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
var import_write_file_atomic = __toESM(require_lib(), 1);
var UnsafeEditError = class extends Error {
};
var maxPasses = 10;
async function fix(options, rules2) {
  const applied = [];
  const refused2 = /* @__PURE__ */ new Map();
  let result = await check(options, rules2);
  const made = /* @__PURE__ */ new Set();
  const due = () => result.findings.filter((finding) => isDue(finding, refused2)).filter((finding) => !made.has(attemptAt(finding)));
  for (let pass = 0; pass < maxPasses; ) {
    const before = refused2.size;
    const { findings, edits } = choose(due());
    if (findings.length === 0) break;
    const contents = /* @__PURE__ */ new Map();
    for (const [file, own] of edits) attempt(file, refused2, () => contents.set(file, editedBytes(result, file, own)));
    if (refused2.size > before) continue;
    for (const [file, bytes] of contents) {
      attempt(file, refused2, () => import_write_file_atomic.default.sync(join(result.top, file), Buffer.from(bytes)));
    }
    for (const finding of findings) {
      made.add(attemptAt(finding));
      if (!isRefused(finding.fix, refused2)) applied.push({ finding, description: finding.fix.description });
    }
    result = await check(options, rules2);
    pass++;
  }
  return {
    result,
    applied,
    refused: Array.from(refused2, ([file, reason]) => ({ file, reason })),
    unfinished: due().length,
    old: result.findings.filter((finding) => hasFix(finding) && finding.new === false).length
  };
}
function attemptAt({ identity, applications, fix: fix2 }) {
  return JSON.stringify([identity, applications, fix2.edits.map(({ file, text }) => [file, text])]);
}
function isRefused({ edits }, refused2) {
  return edits.some(({ file }) => refused2.has(file));
}
function isDue(finding, refused2) {
  return hasFix(finding) && (finding.new !== false || finding.fix.tidies === true) && !isRefused(finding.fix, refused2);
}
function hasFix(finding) {
  return finding.fix !== void 0 && finding.fix.edits.length > 0;
}
function choose(candidates) {
  const findings = [];
  const edits = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  const keyOf = ({ file, start, end, text }) => JSON.stringify([file, start, end, text]);
  for (const finding of candidates) {
    const fresh = finding.fix.edits.filter((edit) => !taken.has(keyOf(edit)));
    if (fresh.some((edit) => edits.get(edit.file)?.some((other) => clash(edit, other)))) continue;
    for (const edit of fresh) {
      append(edits, edit.file, edit);
      taken.add(keyOf(edit));
    }
    findings.push(finding);
  }
  return { findings, edits };
}
function attempt(file, refused2, action) {
  try {
    action();
  } catch (error) {
    if (error instanceof UnsafeEditError) refused2.set(file, error.message);
    else if (error instanceof Error && "syscall" in error && "code" in error) {
      refused2.set(file, `it cannot be replaced (${error.code})`);
    } else throw error;
  }
}
function editedBytes({ top, repo }, file, edits) {
  const path = join(realpathSync(top), file);
  if (repo.entries.get(file)?.type !== "file" || realpathSync(path) !== path) {
    throw new UnsafeEditError("it is not a regular file inside the repository");
  }
  const bytes = readFileSync(path);
  const { text } = repo.file(file);
  if (decode(bytes) !== text) throw new UnsafeEditError("it changed while it was being checked");
  const mark = getBOMEncoding(bytes);
  if (!bytes.equals(encode(text, mark))) {
    throw new UnsafeEditError(
      `it is not valid ${(mark ?? "utf-8").toUpperCase()}, so saving it would change other characters`
    );
  }
  const edited = applyEdits(text, edits);
  if (syntaxErrorsIn(edited) > syntaxErrorsIn(text))
    throw new UnsafeEditError("it would no longer be valid YAML after the fix");
  return encode(edited, mark);
}
function encode(text, mark) {
  const marked = mark ? `\uFEFF${text}` : text;
  if (mark === null || mark === "utf-8") return Buffer.from(marked);
  return mark === "utf-16le" ? utf16fromString(marked, "uint8-le") : utf16fromString(marked, "uint8-be");
}
function syntaxErrorsIn(text) {
  const own = parseDocuments(text).map(
    ({ error, duplicates, value }) => error ? 1 : duplicates.length + (typeof value === "object" ? syntaxErrorsBelow(value) : 0)
  );
  return own.reduce((sum, count2) => sum + count2, 0);
}
function syntaxErrorsBelow(value) {
  if (typeof value === "string") return value.includes("\n") ? syntaxErrorsIn(value) : 0;
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce((sum, field) => sum + syntaxErrorsBelow(field), 0);
}

// src/commands/manifests.ts
var refusingRules3 = ["duplicate-name", "generator-collision", "generator-error", "invalid-manifest", "render-error"];
var omittingRules = ["generator-error", "limit-exceeded", "render-error"];
var missingNamespace = { ...invalidResource, resource: void 0 };
function manifests(options) {
  return withFleet(options, async (fleet) => {
    const { app } = options;
    const chosen = await renderAll(
      app === void 0 ? fleet.applications : applicationsCalled(app, fleet.applications)
    );
    const concerns = ({ applications }) => app === void 0 || applications.some(({ name }) => name === app);
    const results = await runUnadjusted([...refusingRules3, ...omittingRules, missingNamespace], fleet);
    const findings = results.findings.filter(concerns);
    const errors = findings.filter(({ rule, severity }) => severity === "error" && rule !== "limit-exceeded");
    const softened = findings.filter((finding) => omittingRules.includes(finding.rule) && !errors.includes(finding));
    return {
      applications: chosen.map((application) => ({
        name: application.name,
        root: application.root.path,
        assumed: isStandIn(application) || void 0,
        complete: isWhole(application),
        resources: application.resources.map(({ value }) => masked(withoutTracking(value)))
      })),
      errors,
      unchecked: [
        ...softened.map(({ file, line, applications, message, help }) => ({
          file,
          line,
          applications,
          reason: message,
          help
        })),
        ...results.unchecked.filter(concerns)
      ]
    };
  });
}
function withoutTracking(value) {
  const { annotations: written, ...metadata } = objectAt(value, "metadata");
  if (value.kind === "CustomResourceDefinition" || !isObject(written ?? {})) return value;
  const { "argocd.argoproj.io/tracking-id": _, ...annotations } = objectAt(written);
  const isEmpty = Object.keys(annotations).length === 0;
  return { ...value, metadata: isEmpty ? metadata : { ...objectAt(value, "metadata"), annotations } };
}

// src/report/apps.ts
var import_picocolors = __toESM(require_picocolors(), 1);
function appsJson({ applications, errors, unchecked }) {
  return inertJson({
    version: 1,
    applications: applications.map((application) => {
      const { name, root, origin, set, value } = application;
      const { file, line } = placeOf(origin);
      return {
        name,
        root: root.path,
        file,
        line,
        set: set?.name,
        assumed: isStandIn(application),
        manifest: masked(value)
      };
    }),
    errors: errors.map(({ file, line, message }) => ({ file, line, message })),
    unchecked: unchecked.map(uncheckedJson)
  });
}
function appsYaml({ applications }) {
  const note = "# For an unknown cluster or row. What Git does not show is in \u27EA \u27EB.\n";
  return applications.map((each) => `---
${isStandIn(each) ? note : ""}${inertYaml(masked(each.value))}`).join("");
}
function inertYaml(value) {
  const text = formatYaml(value);
  return inert(text) === text ? text : inertJson(value);
}
function appsText(result, colour) {
  const { bold, dim } = import_picocolors.default.createColors(colour);
  const sets = [...new Set(result.applications.map(({ set }) => set))];
  const groups = groupBy(
    result.applications,
    ({ root, set }) => set ? `set ${sets.indexOf(set)}` : `written ${root.kind === "file" ? "" : root.path}`
  );
  const tables = groups.map((group) => {
    const [header = "", ...rows] = table([["NAME", "CLUSTER", "NAMESPACE", "SOURCE"], ...group.map(row)]);
    return [bold(inert(heading(group[0]))), dim(header), ...rows.map(inert), ""].join("\n");
  });
  const assumed = result.applications.filter(isStandIn).length;
  const total = count(result.applications.length - assumed, "Application");
  const standIns = `, and ${assumed} more for unknown clusters or rows. What Git does not show is in \u27EA \u27EB`;
  return [...tables, `${appsProblems(result)}${total}${assumed > 0 ? standIns : ""}.
`].join("\n");
}
function appsProblems({ errors, unchecked }) {
  return [
    ...errors.map(({ file, line, message }) => `${file}:${line}: error: ${message}`),
    ...unchecked.map(({ file, line, reason }) => `${file}:${line}: not checked: ${reason}`)
  ].map((line) => `${inert(line)}
`).join("");
}
function heading({ set, root }) {
  if (!set) return root.kind === "file" ? "Applications" : `Applications of ${root.path}`;
  const { file, line } = placeOf(set.origin);
  return `ApplicationSet ${set.name} (${file}:${line}${root.path === file ? "" : `, through ${root.path}`})`;
}
function row(application) {
  const [{ name }, value] = [application, masked(application.value)];
  const { cluster, namespace } = destinationOf(value);
  const sources = sourcesOf(value).map(({ value: value2 }) => stringAt(value2, "path") || stringAt(value2, "chart"));
  return [isStandIn(application) ? name + unknownMark : name, cluster, namespace, sources.filter(Boolean).join(", ")];
}
function table(rows) {
  const widths = rows.reduce(
    (most, cells) => cells.map(({ length }, index) => Math.max(length, most[index] ?? 0)),
    []
  );
  return rows.map(
    (cells) => `  ${cells.map((cell, index) => (cell || "-").padEnd(widths[index] ?? 0)).join("  ")}`.trimEnd()
  );
}

// src/report/diff.ts
function formatDiff(result, format, colour) {
  return { text: diffText, json: diffReportJson, markdown: diffMarkdown }[format](result, colour);
}
function diffText({ outline, errors }, colour) {
  const paint = painter(colour);
  const blocks = [
    mergeLines(outline, paint, Infinity),
    errors.map(({ file, line, message }) => paint("red", `${file}:${line}: error: ${message}`)),
    headline(outline, errors, plainMarks).map((line) => paint("plain", line))
  ];
  return `${blocks.flatMap((lines2) => lines2.length > 0 ? [lines2.join("\n")] : []).join("\n\n")}
`;
}
function diffMarkdown({ outline, errors }) {
  const items = errors.map((error) => `\u{1F534} **Argo CD would refuse** ${placeLink(error, {})}: ${prose(error.message)}`);
  const heading2 = `### ${mergeTitle}

${headline(outline, errors, markdownMarks).join("\n\n")}`;
  return assemble(heading2, [{ items, noun: "error" }, ...mergeSections(outline, {})], Infinity, "");
}
function diffReportJson({ diff: diff2, errors }) {
  return inertJson({
    version: 1,
    applications: diffJson(diff2),
    errors: errors.map(({ file, line, message }) => ({ file, line, message })),
    unchecked: diff2.unchecked.map(({ kind, name, place: { file, line } }) => ({ kind, name, file, line }))
  });
}

// src/report/gitlab.ts
var severities = { error: "critical", warning: "major", notice: "info" };
function formatGitlab({ findings }, prefix = "") {
  return inertJson(
    findings.map(({ rule, severity, message, help, applications, fingerprint, file, line }) => ({
      description: [message, applications.length > 0 && `In ${applicationNames(applications)}.`, help].filter(Boolean).join(" "),
      check_name: rule,
      fingerprint,
      severity: severities[severity],
      location: { path: prefix + file, lines: { begin: line } }
    }))
  );
}

// src/report/junit.ts
var notXml = /[\p{Cs}\ufffe\uffff]/gu;
function formatJunit(result) {
  const failing = new Set(result.failing.map(({ fingerprint }) => fingerprint));
  const cases = withUniqueNames([
    summaryCase(result),
    ...result.findings.map((finding) => findingCase(finding, failing.has(finding.fingerprint))),
    ...result.unchecked.map(uncheckedCase)
  ]);
  const suites = groupBy(cases, ({ suite }) => suite).map(
    (group) => element("testsuite", { name: group[0].suite, ...totals(group) }, lines(group.map(caseElement)))
  );
  const root = element("testsuites", { name: "Argo Lookout", ...totals(cases) }, lines(suites));
  return `<?xml version="1.0" encoding="UTF-8"?>
${root}
`;
}
function summaryCase(result) {
  const details = [`Check ${verdict(result)}. ${coverage(result)}.`, ...result.notes].join("\n");
  return { suite: "summary", name: "Argo Lookout ran", details };
}
function findingCase(finding, fails) {
  const { rule, severity, file, line, message } = finding;
  const details = [
    message,
    finding.preview,
    ...finding.related.map((place) => `see: ${place.file}:${place.line}: ${place.label}`),
    ...closingLines(finding),
    rulePageUrl(rule)
  ];
  return {
    suite: rule,
    name: `${file}:${line}: ${finding.new === false ? "old " : ""}${severity} [${rule}]`,
    file,
    outcome: fails ? { element: "failure", message } : void 0,
    details: details.filter(Boolean).join("\n")
  };
}
function uncheckedCase(unchecked) {
  const { file, line, reason } = unchecked;
  return {
    suite: "not-checked",
    name: `${file}:${line}: not checked`,
    file,
    outcome: { element: "skipped", message: reason },
    details: [reason, ...closingLines(unchecked)].join("\n")
  };
}
function closingLines({ applications, help }) {
  return [...applications.length > 0 ? [`in: ${applicationNames(applications)}`] : [], `help: ${help}`];
}
function withUniqueNames(cases) {
  return groupBy(cases, ({ name }) => printable(name)).flatMap(
    (group) => group.map((each, index) => index === 0 ? each : { ...each, name: `${each.name} (${index + 1})` })
  );
}
function totals(cases) {
  const count2 = (name) => cases.filter(({ outcome }) => outcome?.element === name).length;
  return { tests: cases.length, failures: count2("failure"), errors: 0, skipped: count2("skipped") };
}
function caseElement({ suite, name, file, outcome, details }) {
  const body = element(outcome?.element ?? "system-out", { message: outcome?.message }, escapeXml(details));
  return element("testcase", { classname: `argo-lookout.${suite}`, name, file }, lines([body]));
}
function element(name, attributes, content) {
  const written = Object.entries(attributes).map(
    ([key, value]) => (
      // A parser turns tabs and line ends in an attribute into spaces.
      value === void 0 ? "" : ` ${key}="${escapeXml(String(value)).replace(/[\t\n]/g, reference)}"`
    )
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}
function lines(elements) {
  return `
${elements.join("\n")}
`;
}
function escapeXml(text) {
  return printable(text).replace(/[<>&"]/g, reference);
}
function printable(text) {
  return inert(text.replace(notXml, "\uFFFD"));
}
function reference(character) {
  return `&#${character.charCodeAt(0)};`;
}

// src/report/manifests.ts
function manifestsJson({ applications, errors, unchecked }) {
  return inertJson({
    version: 1,
    applications,
    errors: errors.map(({ file, line, message }) => ({ file, line, message })),
    unchecked: unchecked.map(uncheckedJson)
  });
}
function manifestsYaml({ applications }) {
  return applications.flatMap((application) => {
    const comment = `# Application: ${oneLine(label(application))}
`;
    return application.resources.map((resource) => `---
${comment}${inertYaml(resource)}`);
  }).join("");
}
function manifestsProblems({ applications, errors, unchecked }) {
  const incomplete = applications.filter(({ complete }) => !complete).map(({ name }) => name);
  return [
    ...errors.map(({ file, line, message }) => `${file}:${line}: error: ${message}`),
    ...unchecked.map(({ file, line, reason, help }) => `${file}:${line}: not rendered: ${reason} ${help}`),
    ...incomplete.length > 0 ? [`Incomplete: ${incomplete.join(", ")}.`] : []
  ].map((line) => `${oneLine(line)}
`).join("");
}
function label({ name, root, assumed, complete }) {
  const remarks = [`from ${root}`, assumed && "unknown cluster or row", !complete && "incomplete"];
  return `${name} (${remarks.filter(Boolean).join(", ")})`;
}
function oneLine(text) {
  return inert(text.replaceAll("\n", " "));
}

// src/cli/streams.ts
import { fstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
var standardOutput = 1;
var clearLine = "\r\x1B[K";
var quietMilliseconds = 500;
var progressShownAt = 0;
function useColour() {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR === void 0 ? process.stdout.isTTY === true && TERM !== "dumb" : FORCE_COLOR !== "0";
}
function showProgress(done, total) {
  const now = performance.now();
  if (!process.stderr.isTTY || now < quietMilliseconds || now - progressShownAt < 100) return;
  progressShownAt = now;
  process.stderr.write(`${clearLine}Rendered ${done} of ${total} sources`);
}
function clearProgress() {
  if (progressShownAt > 0) process.stderr.write(clearLine);
  progressShownAt = 0;
}
function log(message) {
  clearProgress();
  process.stderr.write(`${inert(message)}
`);
}
function print(text, file) {
  clearProgress();
  try {
    if (file !== void 0) mkdirSync(dirname(file), { recursive: true });
    if (file !== void 0 || fstatSync(standardOutput).isFile()) writeFileSync(file ?? standardOutput, text);
    else process.stdout.write(text);
  } catch (error) {
    throw new UsageError(cannotWrite(error, file));
  }
}
function failOnLostOutput() {
  process.stdout.on("error", (error) => {
    if (error.code === "EPIPE") return;
    log(`error: ${cannotWrite(error)}`);
    process.once("exit", () => {
      process.exitCode = 2;
    });
  });
}
function cannotWrite(error, file) {
  return `Cannot write ${file ?? "to standard output"}: ${messageOf(error)}`;
}

// src/cli/commands.ts
function optionsOf(directory, { config, repoUrl = [], remote, cacheDir, cache }) {
  const { GITHUB_REPOSITORY, GITHUB_SERVER_URL = "https://github.com", GITHUB_BASE_REF, GITHUB_HEAD_REF } = process.env;
  return {
    directory,
    config,
    repoUrls: GITHUB_REPOSITORY ? [...repoUrl, `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`] : repoUrl,
    branches: GITHUB_BASE_REF ? [GITHUB_BASE_REF] : [],
    headBranch: GITHUB_HEAD_REF || process.env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME || void 0,
    remote,
    cache: cache && cacheDir,
    onProgress: showProgress
  };
}
async function runCheck(directory, flags) {
  const { failOn, affected, format } = flags;
  if (affected && flags.base === void 0) throw new UsageError("--affected needs --base, to know what changed.");
  if (affected && (format === "sarif" || format === "gitlab")) {
    throw new UsageError(
      `--affected cannot be used with --format ${format}: it leaves out old findings, which would then count as fixed.`
    );
  }
  const common = optionsOf(directory, flags);
  const options = {
    ...common,
    failOn,
    affected,
    ...hasBase(directory, flags.base) && baseOptions(common, flags.base)
  };
  const result = flags.fix ? await fixAndTell(options) : await check(options);
  const formats = {
    text: () => formatText(result, { colour: flags.output === void 0 && useColour() }),
    json: () => formatJson(result),
    markdown: () => formatMarkdown(result),
    sarif: () => formatSarif(result),
    gitlab: () => formatGitlab(result, pathPrefix(result.top)),
    junit: () => formatJunit(result)
  };
  print(formats[format](), flags.output);
  return result.failing.length === 0;
}
function hasBase(directory, ref) {
  if (ref !== "HEAD") return ref !== void 0;
  return mergeBase(directory, ref) !== void 0 || git(directory, "symbolic-ref", "HEAD") === void 0;
}
function baseOptions({ directory, branches = [] }, ref) {
  const base = mergeBase(directory, ref);
  if (!base) {
    throw new UsageError(
      `--base ${ref}: found no commit that it shares with HEAD. Check the name; in a shallow clone, fetch more history.`
    );
  }
  const fullName = git(directory, "rev-parse", "--verify", "--symbolic-full-name", "--end-of-options", ref) ?? "";
  const branch = /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(fullName)?.[1];
  return { base, branches: branch ? [...branches, branch] : branches };
}
async function fixAndTell(options) {
  const { result, applied, refused: refused2, unfinished, old } = await fix(options);
  for (const { finding, description } of applied)
    log(`Fixed ${finding.rule} at ${finding.file}:${finding.line}: ${description}`);
  for (const { file, reason } of refused2) log(`Left ${file} as it is: ${reason}`);
  if (unfinished > 0) log(`Stopped with ${count(unfinished, "finding")} still to fix. Run --fix again.`);
  if (old > 0) log(`Left ${count(old, "finding")} that the base has too. Without --base, --fix fixes those as well.`);
  if (applied.length + refused2.length + old === 0) log("Nothing to fix.");
  return result;
}
async function runDiff(directory, flags) {
  const common = optionsOf(directory, flags);
  const result = await diff({ ...common, ...baseOptions(common, flags.base), app: flags.app });
  print(formatDiff(result, flags.format, useColour()));
  return result.errors.length === 0;
}
async function runPreview(directory, flags) {
  const named = (path) => path === void 0 ? void 0 : { name: path, text: readUserFile(path).text };
  const { app, updates } = flags;
  const result = await preview({
    ...optionsOf(directory, flags),
    app,
    updates,
    resource: named(flags.resource),
    argocdCm: named(flags.argocdCm)
  });
  print(formatPreview(result, flags.format, useColour()));
  return result.errors.length === 0;
}
async function runApps(directory, flags) {
  const result = await apps(optionsOf(directory, flags));
  print(
    { text: () => appsText(result, useColour()), json: () => appsJson(result), yaml: () => appsYaml(result) }[flags.format]()
  );
  if (flags.format === "yaml") process.stderr.write(appsProblems(result));
  return result.errors.length === 0;
}
async function runManifests(directory, flags) {
  const result = await manifests({ ...optionsOf(directory, flags), app: flags.app });
  print({ yaml: manifestsYaml, json: manifestsJson }[flags.format](result));
  process.stderr.write(manifestsProblems(result));
  return result.errors.length === 0;
}
function ruleList() {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const line = (rule) => `${rule.id.padEnd(width)}  ${rule.severity.padEnd(7)}  ${summaryOf(rule)}
`;
  return subjects.map((subject) => `# ${subject.title}
${subject.rules.map(line).join("")}`).join("\n");
}
function runExplain(id) {
  const ids = rules.map((rule) => rule.id);
  const page = id === void 0 ? ruleList() : rules.find((rule) => rule.id === id)?.page;
  if (page === void 0) {
    const guess = nearest(id ?? "", ids);
    throw new UsageError(
      `There is no rule ${id}. ${guess ? `Did you mean ${guess}?` : 'Run "argo-lookout explain" for the list.'}`
    );
  }
  print(page);
}

// src/drift/advice.ts
async function adviceOn(rule, { id, live, target }) {
  const breadths = await Promise.all(rule.steps.map((step) => breadthOf(rule, step, { ...id, value: target })));
  const frozen = [live, target].map(async (value) => {
    const { hidden } = await applyIgnoreRules([rule], { ...id, value });
    const lists = listsFrozenBy(
      { ...id, value },
      hidden.map(({ path }) => path)
    );
    return lists.map((list) => describePath(value, list).replace(/\[\d+\]/g, "[]"));
  });
  return {
    entry: entryOf(rule),
    breadth: breadths.find(Boolean)?.what,
    freezes: [...new Set((await Promise.all(frozen)).flat())]
  };
}
function entryOf({ group, kind, name, namespace, steps }) {
  const textsOf = (type) => {
    const texts = steps.filter((step) => step.type === type).map(({ text }) => text);
    return texts.length > 0 ? texts : void 0;
  };
  return {
    group,
    kind,
    name,
    namespace: namespace || void 0,
    jsonPointers: textsOf("pointer"),
    jqPathExpressions: textsOf("jq")
  };
}

// src/drift/comparison.ts
var trackingId = "argocd.argoproj.io/tracking-id";
var lastApplied = "kubectl.kubernetes.io/last-applied-configuration";
var serverFields = ["creationTimestamp", "generation", "managedFields", "resourceVersion", "selfLink", "uid"];
function comparisonOf(id, live, target, inGit) {
  const records = annotation(target, trackingId) ? [lastApplied] : [lastApplied, trackingId];
  const applied = firstValue(annotation(target, lastApplied));
  return {
    id,
    live: withoutRecords(live, records),
    target: withoutRecords(target, records),
    written: inGit ?? (isObject(applied) ? applied : target),
    isManifest: isFromCluster(live) && !isFromCluster(target)
  };
}
function isFromCluster(value) {
  return at(value, "metadata", "uid") !== void 0;
}
function isTracking({ after }) {
  return after.length === 3 && after[2] === trackingId;
}
function withoutRecords(value, annotations) {
  const keys = Object.keys(objectAt(value, "metadata", "annotations"));
  const isAll = keys.length > 0 && keys.every((key) => annotations.includes(key));
  const paths = [
    ...serverFields.map((field) => ["metadata", field]),
    ...isAll ? [["metadata", "annotations"]] : annotations.map((key) => ["metadata", "annotations", key])
  ];
  return objectAt(without(folded(value), paths));
}
function differencesOf({ id, live, target, isManifest }) {
  const fields = changedFields(live, target);
  if (!isManifest) return [...fields, ...loneNulls(live, target)];
  const isTolerated = ({ type, before }) => type === "removed" && !(typeof before.at(-1) === "number" && listFrozenBy({ ...id, value: live }, before));
  const isDropped = ({ type, after }) => type === "added" && isZero(at(target, ...after));
  const isRespelt = ({ before, after }) => builtInFieldAt(id.group, id.kind, after)?.type === "quantity" && compareQuantities(at(live, ...before), at(target, ...after)) === 0;
  return fields.filter((field) => !isTolerated(field) && !isDropped(field) && !isRespelt(field));
}
function loneNulls(live, target) {
  const isNull = (side, path) => typeof path.at(-1) === "string" && at(side, ...path) === null;
  return changedFields(objectAt(nullsAsText(live)), objectAt(nullsAsText(target))).filter(
    ({ type, before, after }) => type === "added" ? isNull(target, after) : type === "removed" && isNull(live, before)
  );
}
function nullsAsText(value) {
  if (Array.isArray(value)) return value.map(nullsAsText);
  return isObject(value) ? mapValues(value, (field) => field === null ? "null" : nullsAsText(field)) : value;
}

// src/drift/managers.ts
var argoCdManager = "argocd-controller";
function managersOf(live) {
  const names = listAt(live, "metadata", "managedFields").toSorted((a, b) => compareCodeUnits(stringAt(b, "time"), stringAt(a, "time"))).map((entry) => stringAt(entry, "manager")).sort((a, b) => Number(a === argoCdManager) - Number(b === argoCdManager));
  const managers = [...new Set(names)].map((name) => ({ name, owned: ownedPaths(live, name) }));
  return (path) => managers.find(({ owned }) => owned.some((each) => startsWith(each, path) || startsWith(path, each)))?.name;
}

// src/drift/written-path.ts
function writtenPath({ target, written }, path) {
  const found = [];
  for (const [depth, key] of path.entries()) {
    if (typeof key === "string") {
      found.push(key);
      continue;
    }
    const list = path.slice(0, depth);
    const [items, writtenItems] = [listAt(target, ...list), listAt(written, ...found)];
    const [keys, writtenKeys] = [itemKeys(target, list, items), itemKeys(target, list, writtenItems)];
    const unkeyed = items.length === writtenItems.length ? key : writtenItems.findIndex((item) => sameValue(item, items[key]));
    const index = keys && writtenKeys ? writtenKeys.indexOf(keys[key] ?? "") : unkeyed;
    if (index < 0) break;
    found.push(index);
  }
  return writtenPaths(written, found).at(-1) ?? found;
}

// src/drift/causes.ts
function fieldCauseOf(comparison, field, manager = "", { schema, neighbours = [] } = {}) {
  if (field.type === "reordered")
    return { cause: "The cluster has these items in another order.", edit: "Write them in the cluster's order." };
  if (isTracking(field))
    return {
      cause: "Argo CD tracks this object under another Application, or none. If two deploy it, remove it from one."
    };
  const { id, written } = comparison;
  const object = { ...id, value: written };
  const known = [
    ...lastingDriftsOf(written, schema),
    ...overwritesOf(object, () => [id.namespace, manager]),
    ...neighbours.flatMap((neighbour) => overwritesBy(neighbour, object))
  ].find((drift2) => explains(drift2, comparison, field));
  return known ? wordsFor(known, written) : causeByManager(comparison, field, manager);
}
function explains({ path, cause, live }, comparison, field) {
  if (!startsWith(writtenPath(comparison, field.after), path)) return false;
  if (cause === "overwritten") return true;
  const isDefault = sameValue(at(comparison.live, ...field.before.slice(0, path.length)), live);
  return isZero(at(comparison.target, ...field.after)) && (cause !== "default" || isDefault);
}
function wordsFor({ path, cause, reason, cure, live, hint }, written) {
  const key = maskedPath(written, path).at(-1);
  const lead = {
    default: `Git leaves out ${key}, and`,
    dropped: `Git leaves ${key} empty, and`,
    filled: `Git leaves ${key} empty, and`,
    overwritten: `Git sets ${key}, but`
  }[cause];
  const edit = {
    delete: `Delete ${key}.`,
    write: `Write ${key}: ${typed(live)}.`,
    "remove-object": "Remove this object, or give it another name.",
    ignore: void 0
  }[cure];
  const hinted = (text) => hint ? `${text} ${hint}` : text;
  return edit ? { cause: `${lead} ${reason}.`, edit: hinted(edit) } : { cause: hinted(`${lead} ${reason}.`) };
}
function causeByManager({ id }, { type, before }, manager) {
  const isCount = startsWith(before, factsOf(id).scalePath ?? ["spec", "replicas"]);
  if (isCount && everyFact("scales").some(({ managers }) => managers.includes(manager)))
    return { cause: "An autoscaler sets the replica count." };
  if (manager.startsWith("kubectl"))
    return { cause: "It was set with kubectl. A sync undoes that; to keep it, write it in Git." };
  if (manager === argoCdManager && type === "changed")
    return { cause: "The live value came with a sync: Git has changed since, or an admission webhook rewrote it." };
  return void 0;
}

// src/drift/steps.ts
var import_jsonpointer = __toESM(require_jsonpointer(), 1);

// src/drift/item-test.ts
var telling = ["name", "key", "id", "host", "subset", "path", "port", "type", "kind", "resources"];
var longestTest = 200;
function itemTest(comparison, { before, after }, depth) {
  const sides = [sideOf(comparison.live, before, depth), sideOf(comparison.target, after, depth)];
  const holders = sides.filter(({ item: item2 }) => item2 !== void 0);
  const [{ item = null } = {}] = holders;
  const isWholeItem = depth === Math.max(before.length, after.length) - 1;
  const agrees = (other, path) => sameValue(at(other, ...path), at(item, ...path));
  const picksOnlyIt = (paths) => paths.length > 0 && sides.every(
    ({ items, index }) => items.every((other, position) => paths.every((path) => agrees(other, path)) === (position === index))
  ) && holders.every(({ shown }) => paths.every((path) => agrees(shown, path)));
  const { group, kind } = comparison.id;
  const keys = mergeKeysAt(group, kind, before.slice(0, depth)).map((key) => [key]);
  const written = after.length > depth ? at(comparison.written, ...writtenPath(comparison, after.slice(0, depth + 1))) : item;
  const isDefault = (path) => isObject(written) && at(written, ...path) === void 0;
  const shared = nestedKeysOf(item).flatMap(({ path, value }) => isObject(value) ? [] : [path]).filter((path) => !isDefault(path) && holders.every(({ shown }) => agrees(shown, path))).sort((a, b) => rankOf(item, a) - rankOf(item, b));
  const candidates = [keys.slice(0, 1), keys, ...shared.map((path) => [path]), shared];
  const tests = candidates.filter(picksOnlyIt).map((paths) => paths.map((path) => equality(item, path)).join(" and "));
  const isOnBothSides = (own) => sides.every(({ items }) => items.some((other) => sameValue(other, own.item)));
  if (isWholeItem && holders.every((side) => sameValue(side.item, side.shown) && !isOnBothSides(side)))
    tests.push(holders.map((side) => equality(side.item, [])).join(" or "));
  return tests.find(({ length }) => length <= longestTest);
}
function sideOf(object, path, depth) {
  const [list, index] = [path.slice(0, depth), path[depth]];
  const items = listAt(object, ...list);
  if (typeof index !== "number") return { items };
  return { items, index, item: items[index], shown: at(masked(object), ...list, index) };
}
function rankOf(item, path) {
  const known = telling.indexOf(String(path.at(-1)));
  const rank = known >= 0 ? known : telling.length + Number(typeof at(item, ...path) !== "string");
  return rank + path.length / 100;
}
function equality(item, path) {
  const [field, value] = [jqField(path), at(item, ...path) ?? null];
  return field === ".protocol" && value === "TCP" ? '(.protocol // "TCP") == "TCP"' : `${field} == ${jqLiteral(value)}`;
}

// src/drift/steps.ts
function stepsFor(comparison, field) {
  const { live, target } = comparison;
  const [holder, path, other, otherPath] = field.type === "added" ? [target, field.after, live, field.before] : [live, field.before, target, field.after];
  if (field.type === "reordered" || isTracking(field) || !startsWith(maskedPath(holder, path), path)) return void 0;
  if (typeof path.at(-1) === "number" && !itemTest(comparison, field, path.length - 1)) return void 0;
  const value = at(holder, ...path);
  const isEmpty = typeof value === "object" && isZero(value) && field.type !== "changed" && typeof path.at(-1) === "string";
  const depths = [...otherPath.keys()].map((index) => index + 1).filter((depth) => isEmpty || depth < path.length);
  const emptied = depths.flatMap((depth) => {
    const [own, lacking] = [at(holder, ...path.slice(0, depth)), at(other, ...otherPath.slice(0, depth))];
    if (lacking !== void 0 && lacking !== null) return [];
    const forms = new Set([emptyLike(own), ...lacking === null ? [null] : []].map(jqLiteral));
    const test = [...forms].map((form) => `. == ${form}`).join(" or ");
    return [{ depth, step: jqStep(`${expressionFor(comparison, field, path.slice(0, depth))} | select(${test})`) }];
  });
  const removal = isEmpty ? emptied.pop()?.step : pointerTo(comparison, path);
  return { removal: removal ?? jqStep(expressionFor(comparison, field, path)), emptied };
}
function emptyLike(value) {
  return Array.isArray(value) ? [] : value === null ? null : {};
}
function jqStep(text) {
  return { type: "jq", text };
}
function pointerTo({ live, target }, path) {
  const text = formatPointer(path);
  if (path.some((key) => typeof key === "number") || text.search(unsafeToPaste) >= 0) return void 0;
  const isRead = [live, target].every((side) => import_jsonpointer.default.get(side, text) === at(side, ...path));
  return isRead ? { type: "pointer", text } : void 0;
}
function expressionFor(comparison, field, path) {
  return jqPath(path, (item) => itemTest(comparison, field, item.length - 1));
}

// src/drift/rule.ts
var mostFields = 100;
async function narrowestRule(comparison, fields) {
  if (fields.length > mostFields) return void 0;
  const chosen = [];
  for (const field of fields) {
    const steps = stepsFor(comparison, field);
    if (steps && await removesOnly(comparison, [steps.removal], [field], fields)) chosen.push({ ...steps, field });
  }
  const [hides, removals] = [chosen.map(({ field }) => field), chosen.map(({ removal }) => removal)];
  if (hides.length === 0 || !await removesOnly(comparison, removals, hides, fields)) return void 0;
  const innermostFirst = chosen.flatMap(({ emptied }) => emptied).sort((a, b) => b.depth - a.depth);
  const rule = ruleOf(comparison, [...removals, ...innermostFirst.map(({ step }) => step)]);
  const [live, target] = await outcomesOf(comparison, rule);
  const left = differencesOf({ ...comparison, live: objectAt(live.result), target: objectAt(target.result) });
  return left.length <= fields.length - hides.length ? { rule, hides } : void 0;
}
async function removesOnly(comparison, steps, wanted, differing) {
  const [live, target] = await outcomesOf(comparison, ruleOf(comparison, steps));
  const isExact = (outcome, pathOf) => {
    const allowed = differing.flatMap(pathOf);
    return outcome.failures.length === 0 && wanted.flatMap(pathOf).every((path) => hiding(outcome, path)) && outcome.hidden.every(({ path, value }) => value === null || allowed.some((each) => startsWith(path, each)));
  };
  return isExact(live, ({ type, before }) => type === "changed" || type === "removed" ? [before] : []) && isExact(target, ({ type, after }) => type === "changed" || type === "added" ? [after] : []);
}
function outcomesOf({ id, live, target }, rule) {
  return Promise.all([
    applyIgnoreRules([rule], { ...id, value: live }),
    applyIgnoreRules([rule], { ...id, value: target })
  ]);
}
function ruleOf({ id }, steps) {
  const origin = pinned({ file: "", line: 1, column: 1 });
  const distinct = [...new Map(steps.map((step) => [step.text, { ...step, origin }])).values()];
  const ordered = distinct.sort((a, b) => Number(a.type === "jq") - Number(b.type === "jq"));
  return { scope: "application", ...id, steps: ordered, origin };
}

// src/drift/explain.ts
var manifestNote = "TARGET has no uid, so it is taken for a manifest, and what only the cluster has is left out.";
async function explain({ live, target, ...id }, inGit) {
  const { taker, manifest } = inGit ?? {};
  const subject = { ...id, apiVersion: stringAt(target ?? live, "apiVersion"), taker };
  if (!live || !target) return { ...subject, absentFrom: live ? "target" : "live", fields: [], notes: [] };
  const comparison = comparisonOf(id, live, target, manifest?.value);
  const differences = differencesOf(comparison);
  if (differences.length === 0) return void 0;
  const proved = await narrowestRule(comparison, differences);
  const managerOf = managersOf(live);
  const fields = differences.map((field) => {
    const manager = field.type === "changed" || field.type === "removed" ? managerOf(field.before) : void 0;
    const cause = fieldCauseOf(comparison, field, manager, inGit);
    const path = writtenPath(comparison, field.after);
    const depth = Math.max(field.before.length, field.after.length);
    const isWritten = path.length === depth && at(comparison.written, ...path) !== void 0;
    return {
      ...printableField(comparison.live, comparison.target, field),
      ...cause,
      manager,
      place: manifest && (isWritten || cause?.edit) ? placeOf(manifest.origin, ...path) : void 0,
      isHidden: proved?.hides.includes(field) ?? false
    };
  });
  const notes = [
    comparison.isManifest && manifestNote,
    !proved && (differences.length > mostFields ? `No rule is written for more than ${mostFields} fields. Sync first.` : "No rule can hide this safely. Sync, or write in Git what the cluster has."),
    taker && !manifest && `No lines are given, since this checkout renders no such object for ${taker.owner}.`
  ];
  return {
    ...subject,
    fields,
    ignore: proved && await adviceOn(proved.rule, comparison),
    notes: notes.filter((note) => typeof note === "string")
  };
}

// src/commands/drift-app.ts
function withApplication(name, options, use) {
  return withLoader(options, async (loader) => {
    const fleet = await loader.head(true);
    const applications = await renderAll(applicationsCalled(name, fleet.applications));
    return use(async (pair) => {
      const [best] = applications.map((each) => candidateOf(each, pair)).sort((a, b) => a.distance - b.distance);
      return best && inGitOf(fleet, best.application, best.manifest);
    });
  });
}
function candidateOf(application, { target = {}, ...id }) {
  const manifest = appliedResources(application).find(
    ({ group, kind, name, namespace }) => group === id.group && kind === id.kind && name === id.name && (namespace === id.namespace || !id.namespace)
  );
  const distance = manifest ? changedFields(manifest.value, target).length : Number.MAX_SAFE_INTEGER;
  return { application, manifest, distance };
}
async function inGitOf(fleet, application, manifest) {
  const taker = takerOf(application);
  if (!manifest) return { taker };
  const [definition] = await clusterOf(fleet, application).crdsFor(deployedBy(application, manifest));
  const version2 = definition?.crd.versions.find(
    ({ name }) => `${manifest.group}/${name}` === manifest.value.apiVersion
  );
  const neighbours = application.resources.filter(({ namespace }) => namespace === manifest.namespace);
  return { taker, manifest, schema: version2?.schema, neighbours };
}
function takerOf(application) {
  return {
    owner: ownerOf(application),
    isSet: application.set !== void 0,
    place: placeOf(application.origin, "spec", "ignoreDifferences"),
    reach: application.set?.applications.length ?? 1,
    hasRules: listAt(application.value, "spec", "ignoreDifferences").length > 0,
    respectsRules: hasSyncOption(application.value, respect)
  };
}

// src/commands/drift-files.ts
import { readdirSync, statSync } from "node:fs";
import { join as join2 } from "node:path";

// src/drift/pairs.ts
function pairObjects(live, targets) {
  const pairs = live.map((value) => ({ ...identify(value), live: value }));
  const byKey = new Map(
    pairs.flatMap((pair) => [pair, { ...pair, namespace: "" }].map((id) => [resourceKey(id), pair]))
  );
  for (const target of targets) {
    const id = identify(target);
    const pair = byKey.get(resourceKey(id));
    if (pair && !pair.target) pair.target = target;
    else pairs.push({ ...id, target });
  }
  return pairs;
}

// src/commands/drift-files.ts
function readPairs(livePath, targetPath) {
  const [liveFiles, targetFiles] = [filesIn(livePath), filesIn(targetPath)];
  if (!liveFiles !== !targetFiles)
    throw new UsageError(`Give two files or two folders, not one of each: ${livePath} and ${targetPath}.`);
  const [live, targets] = [
    (liveFiles ?? [livePath]).flatMap(objectsIn),
    (targetFiles ?? [targetPath]).flatMap(objectsIn)
  ];
  const pairs = pairObjects(live, targets);
  if (pairs.some(({ live: live2, target }) => live2 && target && isFromCluster(target) && !isFromCluster(live2)))
    throw new UsageError(`${targetPath} is from the cluster and ${livePath} is not. Give the live side first.`);
  if (liveFiles) return pairs;
  const [first, other] = [pairs[0], pairs[live.length]];
  if (!first) throw misuse(`Neither ${livePath} nor ${targetPath} holds a Kubernetes object.`);
  if (live.length > 0 && other && pairs.length === live.length + targets.length)
    throw misuse(`${livePath} holds ${describeResource(first)}, but ${targetPath} holds ${describeResource(other)}.`);
  return pairs;
}
function misuse(problem) {
  return new UsageError(
    `${problem} drift needs one object twice: live, and as a sync would leave it. Run: ${driftCommand}`
  );
}
function filesIn(path) {
  try {
    if (path === "-" || !statSync(path).isDirectory()) return void 0;
    const entries = readdirSync(path, { withFileTypes: true });
    return entries.flatMap((entry) => entry.isDirectory() || entry.name[0] === "." ? [] : join2(path, entry.name)).sort();
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${fileErrorOf(error)}.`);
  }
}
function objectsIn(path) {
  const file = readUserFile(path);
  const documents = readDocuments(file);
  const objects = documents.flatMap(manifestsIn).map(({ value }) => value);
  const isNamed = (value) => stringAt(value, "kind") && stringAt(value, "metadata", "name");
  if (documents.every(({ value }) => isObject(value)) && objects.every(isNamed)) return objects;
  if (isTextDiff(file.text)) throw misuse(`${path} is a text diff.`);
  const error = documents.find((document) => document.error)?.error;
  if (error) throw new UsageError(`${path}:${error.place.line}: ${error.message}`);
  throw misuse(`${path} holds something that is no Kubernetes object with a kind and a name.`);
}

// src/commands/drift.ts
async function drift({ live, target, app, ...options }) {
  const pairs = readPairs(live, target);
  const explainAll = async (inGit) => {
    const found = await Promise.all(pairs.map(async (pair) => explain(pair, await inGit?.(pair))));
    return { resources: found.filter((each) => each !== void 0) };
  };
  if (app === void 0) return explainAll();
  return withApplication(app, options, explainAll);
}

// src/report/drift.ts
var respect2 = "RespectIgnoreDifferences=true";
var longestValue = 200;
var absences = {
  live: "It is not in the cluster. A sync creates it, and no ignore rule hides that.",
  target: "It is not in Git. A sync with pruning deletes it, and no ignore rule hides that."
};
function driftJson({ resources }) {
  const fieldOf = ({ path, before, after, manager, cause, edit, place }) => ({
    path,
    live: before,
    target: after,
    manager,
    cause: edit ? `${cause} ${edit}` : cause,
    file: place?.file,
    line: place?.line
  });
  return inertJson({
    version: 1,
    resources: resources.map(({ apiVersion, kind, namespace, name, absentFrom, fields, ignore }) => ({
      apiVersion,
      kind,
      namespace: namespace || void 0,
      name,
      fields: absentFrom ? [{ path: "", cause: absences[absentFrom] }] : fields.map(fieldOf),
      ignore: ignore?.entry
    }))
  });
}
function driftCautions({ resources }) {
  return resources.flatMap(
    (drift2) => [...drift2.notes, ...cautionsOf(drift2)].map((caution) => unbroken(`${describeResource(drift2)}: ${caution}`))
  );
}
function driftText({ resources }, colour) {
  const paint = painter(colour);
  return resources.map((drift2) => `${paragraphsOf(drift2, paint).join("\n\n")}
`).join("\n");
}
function paragraphsOf(drift2, paint) {
  const { absentFrom, fields, ignore, notes } = drift2;
  const name = paint("bold", unbroken(describeResource(drift2)));
  if (absentFrom) return [`${name}: ${absences[absentFrom]}`];
  return [
    `${name} differs in ${count(fields.length, "field")}.`,
    ...fields.map((field) => indent(fieldLines(field, paint).join("\n"))),
    ...notes.map((note) => paint("dim", note)),
    ...cautionsOf(drift2).map((caution) => paint("yellow", unbroken(`Careful: ${caution}`))),
    ...ignore ? ruleParagraphs(drift2, ignore, paint) : []
  ];
}
function fieldLines(field, paint) {
  const { path, before, after, lines: lines2, manager, cause, edit, place } = field;
  const [live, target] = withoutSharedStart(before, after).map(valueText);
  const writer = manager ? paint("dim", `  (written by ${unbroken(manager)})`) : "";
  const values = lines2 ? [`  - live, + target${writer}`, ...diffLines(lines2.join("\n"), paint)] : [`  live:   ${paint("red", `${live}`)}${writer}`, `  target: ${paint("green", `${target}`)}`];
  return [
    paint("bold", unbroken(path)) + (place ? paint("dim", `  ${place.file}:${place.line}`) : ""),
    ...values,
    ...cause ? [indent(paint("plain", cause))] : [],
    ...edit ? [indent(paint("cyan", `In Git: ${edit}`))] : []
  ];
}
function unbroken(text) {
  return text.replaceAll("\n", "\\n");
}
function valueText(value) {
  if (value === void 0) return "(absent)";
  const text = typeof value === "object" ? JSON.stringify(value) : oneLineValue(value);
  return clip(text, longestValue);
}
function cautionsOf({ ignore, fields, taker }) {
  if (!ignore) return [];
  const { breadth, freezes } = ignore;
  const left = fields.filter(({ isHidden }) => !isHidden).map(({ path }) => path);
  const option = taker?.respectsRules ? `${taker.owner} has ${respect2}, so` : `With ${respect2},`;
  const cautions = [
    breadth && `This rule is a broad-ignore. It hides ${breadthWords[breadth] ?? "what Git should decide"}, so a change to that in Git would start no sync. Unless a controller owns it, sync or correct Git instead.`,
    freezes.length > 0 && `${option} this rule would freeze ${series(freezes)}: a sync would take the whole list from the cluster, and changes to it in Git would never deploy.`,
    left.length > 0 && `The rule leaves ${series(left, 4)}, which it cannot hide safely.`
  ];
  return cautions.filter((caution) => typeof caution === "string");
}
var breadthWords = {
  containers: "whole containers",
  images: "container images",
  only: "the image of the only container",
  triggered: "container images",
  rbac: "RBAC rules",
  webhooks: "whole webhooks",
  schema: "a whole version of the CRD"
};
function ruleParagraphs({ fields, taker }, { entry, breadth, freezes }, paint) {
  const hidden = fields.filter(({ isHidden }) => isHidden);
  const when = hidden.every(({ edit }) => edit) ? "If you cannot make that edit" : "If this comes back after a sync";
  const shared = taker && taker.reach > 1 ? `, for all ${count(taker.reach, "Application")}` : "";
  const part = taker?.hasRules ? "ignoreDifferences" : taker?.isSet ? "template" : "spec";
  const where = taker ? `the ${part} of ${taker.owner} (${taker.place.file}:${taker.place.line}${shared})` : "the Application's spec";
  const written = Object.fromEntries(Object.entries(entry).filter(([, value]) => value));
  const isOverwritten = hidden.some(({ type, edit }) => type === "changed" && !edit);
  const andInData = entry.kind === "Secret" ? " and Git writes the key under data, not stringData" : "";
  const needsOption = isOverwritten && !breadth && freezes.length === 0 && !taker?.respectsRules;
  return [
    paint("plain", `${when}, add this to ${where}:`),
    paint("plain", indent(formatYaml(taker?.hasRules ? [written] : { ignoreDifferences: [written] }).trimEnd())),
    ...needsOption ? [`A sync still overwrites the live value, unless the Application has ${respect2}${andInData}.`] : []
  ];
}

// src/cli/drift.ts
async function runDrift(live, target, { format, app, dir }) {
  if (dir !== void 0 && app === void 0) throw new UsageError("--dir needs --app, to know what to render.");
  const result = await drift({ live, target, app, directory: dir ?? "." });
  if (format === "json") for (const caution of driftCautions(result)) log(caution);
  print(format === "json" ? driftJson(result) : driftText(result, useColour()));
  return result.resources.length === 0;
}

// src/cli/program.ts
var exitCodes = `
Exit codes:
  0  passed
  1  a finding at or above --fail-on; for drift, a difference; for the other commands, something that Argo CD would refuse
  2  bad usage or settings, nothing to check, or output that cannot be written
  3  a fault in argo-lookout`;
async function runCommandLine(args) {
  let passed = true;
  try {
    const root = program2((outcome) => {
      passed = outcome;
    });
    await root.parseAsync(commandFirst(args, root), { from: "user" });
    return passed ? 0 : 1;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof UsageError) log(`error: ${error.message}`);
    else
      log(
        `argo-lookout failed. This is our fault, not your repository's; please report it.
${error instanceof Error ? error.stack : error}`
      );
    return error instanceof UsageError ? 2 : 3;
  }
}
function commandFirst(args, root) {
  const [first = "-", , third] = args;
  if (first.startsWith("-")) return ["-h", "--help", "-V", "--version"].includes(first) ? args : ["check", ...args];
  const isCommand = root.commands.some((command) => command.name() === first);
  return third === "drift" && !isCommand ? [third, ...args.toSpliced(2, 1)] : args;
}
function program2(done) {
  const root = new Command("argo-lookout").description('Lints an Argo CD GitOps repository as Argo CD will see it. With no command, runs "check .".').version(version).exitOverride().showHelpAfterError('To check a folder, run "argo-lookout check DIR". For more, add --help.').addHelpText("afterAll", exitCodes);
  const format = (...choices) => new Option("--format <format>", "output format").choices(choices).default(choices[0]);
  const check2 = root.command("check").description("report what is going to go wrong").addOption(format("text", "json", "markdown", "sarif", "gitlab", "junit")).option("--output <file>", "write the report to a file instead of standard output").option("--base <ref>", "count only findings that are new since the merge base with this branch or commit").option("--affected", "with --base, render only what the change can reach, and leave out old findings elsewhere").addOption(new Option("--fail-on <level>", "the least severity that fails").choices(failLevels).default("error")).option("--fix", "apply the safe fixes, then check again").action(async (directory, flags) => done(await runCheck(directory, flags)));
  const diff2 = root.command("diff").description("show what Argo CD will do when this change is merged").requiredOption("--base <ref>", "compare with the merge base with this branch or commit; required").option("--app <name>", "only this Application").addOption(format("text", "json", "markdown")).action(async (directory, flags) => done(await runDiff(directory, flags)));
  const preview2 = root.command("preview").description("show what every ignore rule hides").option("--app <name>", "only this Application").option("--resource <file>", "take the objects from a file, or - for standard input, instead of rendering them").option("--argocd-cm <file>", "use this argocd-cm instead of the repository's").option("--updates", "show ignoreResourceUpdates instead of ignoreDifferences").addOption(format("text", "json", "markdown")).action(async (directory, flags) => done(await runPreview(directory, flags)));
  const apps2 = root.command("apps").description("list every Application, generated ones too").addOption(format("text", "json", "yaml")).action(async (directory, flags) => done(await runApps(directory, flags)));
  const manifests2 = root.command("manifests").description("print the resources of every Application, as Argo CD renders them").option("--app <name>", "only this Application").addOption(format("yaml", "json")).action(async (directory, flags) => done(await runManifests(directory, flags)));
  for (const command of [check2, diff2, preview2, apps2, manifests2]) withRepositoryOptions(command);
  root.command("drift").description("explain why an object is OutOfSync, and write the narrowest ignore rule for it").argument("<live>", "a file or a folder with the objects as the cluster has them").argument("<target>", "the same objects as a sync would leave them").option("--app <name>", "find the lines that set the fields, in this Application").option("--dir <dir>", "with --app, the repository or a folder in it, instead of the current one").addOption(format("text", "json")).showHelpAfterError(`To have Argo CD give it both, run: ${driftCommand}`).action(async (live, target, flags) => done(await runDrift(live, target, flags)));
  root.command("explain").description("print a rule's page, or list the rules").argument("[rule]", "a rule id, such as hpa-replicas").action((rule) => runExplain(rule));
  return root;
}
function withRepositoryOptions(command) {
  command.argument("[dir]", "the repository, or a folder in it", ".").option("--config <file>", "the settings file, instead of .argo-lookout.yaml").option("--repo-url <url>", "a URL that means this repository; may be repeated", (url, urls = []) => [
    ...urls,
    url
  ]).option("--remote", "fetch remote charts, bases and repositories").option("--cache-dir <dir>", "where renders and downloads are kept between runs").option("--no-cache", "keep nothing between runs");
}

// src/cli.ts
failOnLostOutput();
await exitWhenFlushed(await runCommandLine(process.argv.slice(2)));
