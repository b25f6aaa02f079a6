/* Each command returns the program's exit status. main() has checked the number of operands. */
#ifndef ZXLIFE_CLI_COMMANDS_H
#define ZXLIFE_CLI_COMMANDS_H

#include "options.h"

int command_play(const struct options *options);
int command_saver(const struct options *options);
int command_run(const struct options *options);
int command_convert(const struct options *options);
int command_info(const struct options *options);
int command_extract(const struct options *options);
int command_patterns(const struct options *options);
int command_lifespan(const struct options *options);
int command_survey(const struct options *options);
int command_hunt(const struct options *options);

#endif
