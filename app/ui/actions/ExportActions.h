#pragma once

#include <functional>

class QImage;

// The actions that write something other than the document's own files.
namespace squall::app {

struct ActionContext;

void exportFgd(const ActionContext& context);
void exportEnt(const ActionContext& context);
/// For editors that overwrite their .map: a source of the weather alone, and the command that embeds it.
void exportWeatherSource(const ActionContext& context);
void exportSprites(const ActionContext& context);
void copyAsMapEntities(const ActionContext& context);
/// Needs the analysis to have a coverage.
void exportCoverage(const ActionContext& context);
/// Saves into the user's pictures folder, under a name that is not taken.
void saveScreenshot(const ActionContext& context, const std::function<QImage()>& capture);

} // namespace squall::app
