#pragma once

#include "app/files/MapSummary.h"
#include "app/model/ModMaps.h"

#include <vector>

class QListWidget;
class QListWidgetItem;

// A map in the Maps panel: its thumbnail, and beside it its name, weather, problems and level changes.
namespace squall::app {

void showAsMapCards(QListWidget& list);
void fillMapCard(QListWidgetItem& item, const MapSummary& summary, const std::vector<ModMaps::Way>& ways, bool isOpen);

} // namespace squall::app
