#pragma once

#include <QCborMap>
#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QTimer>
#include <QUuid>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <variant>
#include <vector>
