#pragma once

#include <pugixml.hpp>

#include <sstream>
#include <string>

#include "serial/json.hpp"

namespace wrn {

/// Adds an element whose attributes are the plain members of a JSON object. Lists and objects are passed
/// over.
inline pugi::xml_node addElement(pugi::xml_node parent, const char* name,
                                 const Json& attributes = Json::object()) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& item : attributes.items()) {
        const Json& value = item.value();
        if (value.is_structured()) continue;
        const std::string text = value.is_string()    ? value.get<std::string>()
                                 : value.is_boolean() ? std::to_string(int{value.get<bool>()})
                                                      : value.dump();
        element.append_attribute(item.key().c_str()) = text.c_str();
    }
    return element;
}

inline std::string xmlText(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, " ");
    return std::move(text).str();
}

}  // namespace wrn
