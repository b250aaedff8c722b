#pragma once

#include <QByteArray>
#include <QStringList>

namespace squall::test {

/// The text of entities that are given as "class key=value key=value", with commas for the spaces in a value.
QByteArray entityText(const QStringList& entities);

} // namespace squall::test
