#include "bsp/vfs/GameInfo.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Tokenizer.h"
#include "bsp/vfs/Mount.h"

namespace squall::bsp {

std::vector<std::string> readBaseGames(std::string_view text) {
    const std::string unpacked = unpackText(text).text;
    std::vector<std::string> folders(2);
    Tokenizer tokens(unpacked);
    std::string_view previous;
    while (const std::optional<Token> token = tokens.next()) {
        if (equalsIgnoringCase(previous, "fallback_dir")) {
            folders[0] = searchKey(token->text);
        } else if (equalsIgnoringCase(previous, "basedir")) {
            folders[1] = searchKey(token->text);
        }
        previous = token->text;
    }
    std::erase_if(folders, [](const std::string& name) { return name.empty() || contains(name, "/"); });
    return folders;
}

} // namespace squall::bsp
