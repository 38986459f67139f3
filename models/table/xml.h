#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>

/// Names here are without their namespace prefix, which each program that writes workbooks chooses for itself.
namespace plumbline::xml {

using Node = pugi::xml_node;

inline bool isNamed(const char *qualified, std::string_view name)
{
    const char *local = qualified;
    const char *end = qualified;
    for (; *end; ++end)
        local = *end == ':' ? end + 1 : local;
    return std::string_view(local, end) == name;
}

/// Empty if there is none.
inline std::string_view attribute(Node element, std::string_view name)
{
    for (pugi::xml_attribute found = element.first_attribute(); found; found = found.next_attribute()) {
        if (isNamed(found.name(), name))
            return found.value();
    }
    return {};
}

/// The first of that name. Where there is none, a node without children, attributes or text.
inline Node child(Node parent, std::string_view name)
{
    return parent.find_child([name](Node node) { return isNamed(node.name(), name); });
}

inline Node descendant(Node ancestor, std::string_view name)
{
    return ancestor.find_node([name](Node node) { return isNamed(node.name(), name); });
}

template <class Visit>
void forChildren(Node parent, std::string_view name, Visit visit)
{
    for (Node node = parent.first_child(); node; node = node.next_sibling()) {
        if (isNamed(node.name(), name))
            visit(node);
    }
}

/// With its CDATA sections.
inline std::string textOf(Node element)
{
    std::string text = element.value();
    for (const Node piece : element)
        text += piece.value();
    return text;
}

} // namespace plumbline::xml
