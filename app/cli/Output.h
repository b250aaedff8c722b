#pragma once

#include "app/cli/Commands.h"
#include "weather/model/Weather.h"

#include <QJsonArray>
#include <QJsonObject>

#include <glm/vec3.hpp>

#include <filesystem>
#include <string>

namespace squall::app {

/// The eight weather values, under their .pcs keys.
QJsonObject weatherJson(const weather::Weather& weather);
QJsonArray vectorJson(glm::vec3 vector);
/// The eight .pcs keys and their values, on one line.
std::string weatherLine(const weather::Weather& weather);

/// The outcome of a command that has written a file. The JSON holds the path as "output".
Outcome wroteFile(const std::filesystem::path& path, QJsonObject json = {});
/// The outcome of a command that prints a file to standard output. The JSON holds the contents as "text".
Outcome printedFile(std::string bytes, QJsonObject json = {});

struct Job;

/// Saves the weather to `target`, and warns if the game would ignore a .pcs for the job's map.
void savePcsOf(const Job& job, const weather::Weather& weather, const std::filesystem::path& target);

} // namespace squall::app
